import { child, childrenNamed, isOn, settingOf, type XmlElement } from './xml.ts'

/** Formatting elements by name, such as "w:b". */
export type Properties = Map<string, XmlElement>

/** A style with everything that it inherits. */
export interface Style {
  /** Its own name and then its ancestors', in lower case. Word stores built-in names in English. */
  names: string[]
  paragraph: Properties
  run: Properties
  /** For a table style: whether it may fill a cell, and whether it sets the first row apart. */
  isShaded: boolean
  marksFirstRow: boolean
}

export interface Styles {
  defaults: Style
  find(id: string | undefined): Style
  /** A paragraph without a style has the document's default one. */
  findParagraphStyle(id: string | undefined): Style
}

const noStyle: Style = { names: [], paragraph: new Map(), run: new Map(), isShaded: false, marksFirstRow: false }

export function withProperties(inherited: Properties, own: XmlElement | undefined): Properties {
  if (!own?.children.length) return inherited
  const properties = new Map(inherited)
  for (const element of own.children) properties.set(element.name, element)
  return properties
}

/** In a style, a switch that hides text flips what the styles before it have set, and one that is off changes nothing. */
export function withStyle(run: Properties, style: Style): Properties {
  if (style.run.size === 0) return run
  const styled = new Map([...run, ...style.run])
  for (const name of ['w:vanish', 'w:strike']) {
    const on = [run.get(name), style.run.get(name)].filter(isOn)
    if (on[0] && on.length === 1) styled.set(name, on[0])
    else styled.delete(name)
  }
  return styled
}

export function readStyles(root: XmlElement | undefined): Styles {
  const elements = childrenNamed(root, 'w:style')
  const byId = new Map(elements.map((style) => [style.attributes['w:styleId'], style]))
  const resolved = new Map<string, Style>()

  const find = (id: string | undefined): Style => {
    if (id === undefined) return noStyle
    if (!resolved.has(id)) {
      // Set first, so that a style that is based on itself ends.
      resolved.set(id, noStyle)
      resolved.set(id, inherit(find(settingOf(byId.get(id), 'w:basedOn')), byId.get(id), id))
    }
    return resolved.get(id) ?? noStyle
  }

  const normal = elements.find(
    ({ attributes }) => attributes['w:type'] === 'paragraph' && /^(1|true|on)$/.test(attributes['w:default'] ?? ''),
  )
  const runDefaults = child(child(child(root, 'w:docDefaults'), 'w:rPrDefault'), 'w:rPr')
  return {
    defaults: { ...noStyle, run: withProperties(noStyle.run, runDefaults) },
    find,
    findParagraphStyle: (id) => find(id ?? normal?.attributes['w:styleId']),
  }
}

function inherit(base: Style, style: XmlElement | undefined, id: string): Style {
  const regions = childrenNamed(style, 'w:tblStylePr')
  return {
    names: [(settingOf(style, 'w:name') ?? id).toLowerCase(), ...base.names],
    paragraph: withProperties(base.paragraph, child(style, 'w:pPr')),
    run: withProperties(base.run, child(style, 'w:rPr')),
    isShaded: base.isShaded || [style, ...regions].some((region) => isFilled(child(child(region, 'w:tcPr'), 'w:shd'))),
    marksFirstRow: base.marksFirstRow || regions.some(({ attributes }) => attributes['w:type'] === 'firstRow'),
  }
}

/** The colour behind something, or undefined where the page shows through. */
export function fillOf(shading: XmlElement | undefined): string | undefined {
  const pattern = shading?.attributes['w:val'] ?? 'clear'
  const fill = shading?.attributes[pattern === 'solid' ? 'w:color' : 'w:fill']?.toUpperCase()
  if (fill && fill !== 'AUTO') return fill
  return pattern === 'clear' || pattern === 'nil' ? undefined : 'PATTERN'
}

export function isFilled(shading: XmlElement | undefined): boolean {
  return (fillOf(shading) ?? 'FFFFFF') !== 'FFFFFF'
}
