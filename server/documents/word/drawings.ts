import { cleanText } from '../document.ts'
import type { LeftOutKind } from './left-out.ts'
import type { Crop } from './pictures.ts'
import type { PlacedPicture, Scope } from './scope.ts'
import { visibleChildren } from './visible.ts'
import { child, descendants, type XmlElement } from './xml.ts'

export interface TextBox {
  content: XmlElement
  /** Its colour, null where that cannot be known, and undefined where the page shows through. */
  fill: string | null | undefined
}

interface Drawing {
  boxes: TextBox[]
  pictures: { picture: number; href?: string }[]
  wordArt: string[]
}

type Frame = Pick<PlacedPicture, 'alt' | 'width' | 'height' | 'crop'> & Pick<TextBox, 'fill'> & { href?: string }

const unitsPerPixel = 9525
const pixelsPer: Record<string, number> = { pt: 4 / 3, in: 96, cm: 96 / 2.54, mm: 96 / 25.4, px: 1 }
const oldShape = /^v:(shape|rect|roundrect|oval)$/
const notCarried: Record<string, LeftOutKind> = {
  chart: 'chart',
  relIds: 'smartArt',
  OLEObject: 'embedded',
  contentPart: 'ink',
}

/** The text boxes and pictures in a drawing, of the modern kind or the old. */
export function readDrawing(root: XmlElement, scope: Scope): Drawing {
  const drawing: Drawing = { boxes: [], pictures: [], wordArt: [] }

  const visit = (element: XmlElement, outer: Frame): void => {
    const { name, attributes } = element
    if (isInvisible(element)) return
    if (name === 'w:txbxContent') return void drawing.boxes.push({ content: element, fill: outer.fill })
    const frame = frameOf(element, outer, scope)
    const localName = name.slice(name.indexOf(':') + 1)
    if (Object.hasOwn(notCarried, localName)) scope.leftOut.add(notCarried[localName] ?? 'embedded', frame.alt)
    if (name === 'v:textpath' && attributes.string) drawing.wordArt.push(attributes.string)
    // A marking is often a picture. In the text, a description may as well be about the news.
    const {
      descr,
      title,
      alt,
      name: given,
      'o:title': oldTitle,
    } = /:(docPr|cNvPr|imagedata|shape)$/.test(name) ? attributes : {}
    for (const label of scope.isMargin ? [descr, title, alt, given, oldTitle] : [given])
      if (label) scope.labels.add(label)
    if (name === 'a:blip' || name === 'v:imagedata') {
      const picture = placePicture(attributes['r:embed'] ?? attributes['r:link'] ?? attributes['r:id'], frame, scope)
      if (picture !== null) drawing.pictures.push({ picture, ...(frame.href && { href: frame.href }) })
    }
    for (const inner of visibleChildren(element, scope)) visit(inner, frame)
  }

  visit(root, { alt: '', width: 0, height: 0, crop: null, fill: undefined })
  return drawing
}

/** Whether something floats on the page that text may stand on: a picture, or a coloured shape. A text box covers it. */
export function hasBackdrop(element: XmlElement, isFloating = false): boolean {
  const { name, attributes, children } = element
  if (name === 'w:txbxContent' || name === 'mc:Fallback') return false
  if (isFloating && (name === 'a:blip' || name === 'v:imagedata')) return true
  const isColoured = isFloating && isShape(element) && fillOf(element) !== undefined && fillOf(element) !== 'FFFFFF'
  if (isColoured && descendants(element, 'w:t').length === 0) return true
  const floats = isFloating || name === 'wp:anchor' || /position:\s*absolute/.test(attributes.style ?? '')
  return children.some((inner) => hasBackdrop(inner, floats || name === 'w:pict'))
}

function isShape({ name }: XmlElement): boolean {
  return name.endsWith(':wsp') || oldShape.test(name)
}

function fillOf(shape: XmlElement): TextBox['fill'] {
  const named = (name: string): XmlElement | undefined => shape.children.find((inner) => inner.name.endsWith(name))
  if (oldShape.test(shape.name)) {
    const { filled = 't', fillcolor = 'white' } = shape.attributes
    if (filled.startsWith('f')) return undefined
    const hex = /^#([\da-f]{6})\b/i.exec(fillcolor.replace(/^(white|#fff\b|window\b)/, '#ffffff'))?.[1]
    const { type, opacity, on } = child(shape, 'v:fill')?.attributes ?? {}
    return type || opacity || on ? null : (hex?.toUpperCase() ?? null)
  }
  const fill = named(':spPr')?.children.find(({ name }) => name.endsWith('Fill')) ?? child(named(':style'), 'a:fillRef')
  if (!fill || fill.name === 'a:noFill' || fill.attributes.idx === '0') return undefined
  const [colour] = fill.name === 'a:gradFill' ? [] : fill.children
  // Children make a colour lighter or darker.
  if (!colour || colour.children.length > 0) return null
  const { val = '', lastClr } = colour.attributes
  return /^(bg1|lt1|white)$/.test(val) ? 'FFFFFF' : (/^[\dA-F]{6}$/.exec((lastClr ?? val).toUpperCase())?.[0] ?? null)
}

function isInvisible(element: XmlElement): boolean {
  const hidden = child(element, 'wp:docPr')?.attributes.hidden
  return hidden === '1' || hidden === 'true' || /visibility:\s*hidden/.test(element.attributes.style ?? '')
}

function frameOf(element: XmlElement, outer: Frame, { part }: Scope): Frame {
  const { attributes } = element
  const about = child(element, 'wp:docPr')
  const size = (child(element, 'wp:extent') ?? child(child(child(element, 'pic:spPr'), 'a:xfrm'), 'a:ext'))?.attributes
  const styled = (side: string): number => {
    const [, amount, unit = ''] = new RegExp(`(?:^|;)\\s*${side}:([\\d.]+)(\\w+)`).exec(attributes.style ?? '') ?? []
    return Number(amount) * (pixelsPer[unit] ?? 0)
  }
  const link = about && descendants(about, 'a:hlinkClick')[0]?.attributes['r:id']
  // In a group, a shape without a fill may lie on any of the others.
  const isGroup = /:(wgp|wpc|group)$/.test(element.name)
  const fill = isShape(element) ? fillOf(element) : isGroup ? null : undefined
  return {
    alt: cleanText(about?.attributes.descr || about?.attributes.title || attributes.alt || outer.alt)
      .replace(/\s+/g, ' ')
      .replace(/ ?(Description automatically generated.*|AI-generated content may be incorrect\.)$/, '')
      .trim(),
    width: Math.round(Number(size?.cx) / unitsPerPixel || styled('width') || outer.width),
    height: Math.round(Number(size?.cy) / unitsPerPixel || styled('height') || outer.height),
    crop: cropOf(element) ?? outer.crop,
    fill: fill === undefined ? outer.fill : fill,
    href: part.relationships.get(link ?? '')?.target ?? outer.href,
  }
}

function cropOf(element: XmlElement): Crop | null {
  const modern = child(element, 'a:srcRect')?.attributes
  const share = (side: keyof Crop): number => {
    const amount = modern?.[side.charAt(0)] ?? element.attributes[`crop${side}`] ?? '0'
    const whole = amount.endsWith('%') ? 100 : amount.endsWith('f') ? 65_536 : modern ? 100_000 : 1
    return Math.max(Number.parseFloat(amount) / whole, 0) || 0
  }
  const crop = { left: share('left'), top: share('top'), right: share('right'), bottom: share('bottom') }
  // Crops of under 1% are how pasting and converting round a picture's edge.
  return Object.values(crop).some((side) => side > 0.01) ? crop : null
}

/** Returns its place in `scope.pictures`, or null if it is left out. */
function placePicture(id: string | undefined, { alt, width, height, crop }: Frame, scope: Scope): number | null {
  if (id === undefined) return null
  const source = scope.pictureSources.get(scope.part.relationships.get(id)?.target ?? '')
  if (source && !scope.isMargin) {
    return scope.pictures.push({ source, crop, alt, width: width || 560, height: height || 315 }) - 1
  }
  scope.leftOut.add(scope.isMargin ? 'marginPicture' : source === null ? 'pictureFormat' : 'linkedPicture', alt)
  return null
}
