import { SaxesParser } from 'saxes'
import { limits } from '../../../client/shared/limits.ts'
import { refusal } from '../refusals.ts'

export interface XmlElement {
  name: string
  attributes: Record<string, string>
  children: XmlElement[]
  text: string
}

/** A writer may bind any prefix, and strict documents use other namespaces, so names are given the usual ones. */
const usualPrefixes: [RegExp, string][] = [
  [/\/wordprocessingml\/(2006\/)?main$/, 'w:'],
  [/\/officeDocument\/(2006\/)?relationships$/, 'r:'],
  [/\/package\/2006\/relationships$/, ''],
  [/\/drawingml\/(2006\/)?main$/, 'a:'],
  [/\/drawingml\/(2006\/)?picture$/, 'pic:'],
  [/\/drawingml\/(2006\/)?wordprocessingDrawing$/, 'wp:'],
  [/\/markup-compatibility\/2006$/, 'mc:'],
  [/:vml$/, 'v:'],
]

const sharedElement = /^w:(r|p|tc|tr)Pr$/

export function parseXml(bytes: Uint8Array): XmlElement {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8'
  const source = new TextDecoder(encoding).decode(bytes)
  const renamed = new Map<string, string>()
  const rename = (name: string): string => {
    const prefix = name.slice(0, name.indexOf(':') + 1)
    return (renamed.get(prefix) ?? prefix) + name.slice(prefix.length)
  }
  const top: XmlElement = { name: '', attributes: {}, children: [], text: '' }
  const open = [top]
  const starts: number[] = []
  let paragraphs = 0
  const addText = (text: string): void => {
    ;(open.at(-1) ?? top).text += text
  }

  const parser = new SaxesParser<{ position: false; xmlns: false }>({ position: false, xmlns: false })
  parser.on('attribute', ({ name, value }) => {
    if (!name.startsWith('xmlns')) return
    const prefix = name === 'xmlns' ? '' : `${name.slice(6)}:`
    const usual = usualPrefixes.find(([namespace]) => namespace.test(value))?.[1] ?? prefix
    if (usual === prefix) renamed.delete(prefix)
    else renamed.set(prefix, usual)
  })
  parser.on('opentag', ({ name, attributes }) => {
    const element: XmlElement = { name: renamed.size > 0 ? rename(name) : name, attributes: {}, children: [], text: '' }
    // Copied, since saxes keeps even one attribute in a hash table. Word's revision ids are of no use here.
    for (const key in attributes) {
      if (!/^w:rsid|^w14:/.test(key))
        element.attributes[renamed.size > 0 && key.includes(':') ? rename(key) : key] = attributes[key] ?? ''
    }
    if (element.name === 'w:p' && ++paragraphs > limits.wordParagraphs) throw refusal('tooManyParagraphs')
    open.at(-1)?.children.push(element)
    open.push(element)
    starts.push(parser.position)
  })
  // A long table repeats its formatting in every cell. Keeping one copy of each takes a fraction of the memory.
  const formats = new Map<string, XmlElement>()
  parser.on('closetag', () => {
    const [element, start] = [open.pop(), starts.pop()]
    const siblings = open.at(-1)?.children
    if (!element || !siblings || element.children.length === 0 || !sharedElement.test(element.name)) return
    const key = source.slice(start, parser.position)
    siblings[siblings.length - 1] = formats.get(key) ?? element
    if (!formats.has(key)) formats.set(key, element)
  })
  parser.on('text', addText)
  parser.on('cdata', addText)
  parser.write(source).close()
  return top.children[0] ?? top
}

export function child(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return parent?.children.find((element) => element.name === name)
}

export function childrenNamed(parent: XmlElement | undefined, name: string): XmlElement[] {
  return parent?.children.filter((element) => element.name === name) ?? []
}

export function descendants(parent: XmlElement, name: string): XmlElement[] {
  const found: XmlElement[] = []
  const visit = (element: XmlElement): void => {
    if (element.name === name) found.push(element)
    else element.children.forEach(visit)
  }
  parent.children.forEach(visit)
  return found
}

export function settingOf(parent: XmlElement | undefined, name: string): string | undefined {
  return child(parent, name)?.attributes['w:val']
}

/** A switch is on by being there, unless its value says otherwise. */
export function isOn(element: XmlElement | undefined): boolean {
  return element !== undefined && !['0', 'false', 'off', 'none'].includes(element.attributes['w:val'] ?? '')
}

export function escapeXml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
}

/** Writes the part of an element that is in Word's own namespace. */
export function toXml({ name, attributes, children }: XmlElement): string {
  if (!name.startsWith('w:')) return ''
  const kept = Object.entries(attributes).filter(([key]) => key.startsWith('w:'))
  const written = kept.map(([key, value]) => ` ${key}="${escapeXml(value)}"`).join('')
  return `<${name}${written}>${children.map(toXml).join('')}</${name}>`
}
