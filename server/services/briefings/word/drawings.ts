import type { Picture } from '../../../../client/shared/briefing.ts'
import { sha256 } from '../../../tokens.ts'
import { cleanText } from '../layout/document.ts'
import type { Scope } from './scope.ts'
import { visibleChildren } from './visible.ts'
import { child, descendants, type XmlElement } from './xml.ts'

export interface Drawing {
  boxes: XmlElement[]
  pictures: { picture: Picture; href?: string }[]
  wordArt: string[]
}

interface Frame {
  alt: string
  width: number
  height: number
  isCropped: boolean
  href?: string
}

const signatures = { png: '\x89PNG\r\n\x1a\n', jpg: '\xff\xd8\xff', gif: 'GIF8' }
const unitsPerPixel = 9525
const pixelsPer: Record<string, number> = { pt: 4 / 3, in: 96, cm: 96 / 2.54, mm: 96 / 25.4, px: 1 }
const notCarried: [RegExp, string][] = [
  [/:chart$/, 'A chart'],
  [/:relIds$/, 'A SmartArt diagram'],
  [/:OLEObject$/, 'An embedded file'],
  [/:contentPart$/, 'An ink drawing'],
]

/** The text boxes and pictures in a drawing, of the modern kind or the old. */
export function readDrawing(root: XmlElement, scope: Scope): Drawing {
  const drawing: Drawing = { boxes: [], pictures: [], wordArt: [] }

  const visit = (element: XmlElement, outer: Frame): void => {
    const { name, attributes } = element
    if (isInvisible(element)) return
    if (name === 'w:txbxContent') return void drawing.boxes.push(element)
    const frame = frameOf(element, outer, scope)
    const thing = notCarried.find(([pattern]) => pattern.test(name))?.[1]
    if (thing) scope.warnings.add(`${named(thing, frame)} was left out, since mail can only carry it as a picture.`)
    if (name === 'v:textpath' && attributes.string) drawing.wordArt.push(attributes.string)
    if (name === 'a:blip' || name === 'v:imagedata') {
      const picture = readPicture(attributes['r:embed'] ?? attributes['r:link'] ?? attributes['r:id'], frame, scope)
      if (picture) drawing.pictures.push({ picture, ...(frame.href && { href: frame.href }) })
    }
    for (const inner of visibleChildren(element, scope)) visit(inner, frame)
  }

  visit(root, { alt: '', width: 0, height: 0, isCropped: false })
  return drawing
}

function isInvisible(element: XmlElement): boolean {
  const hidden = child(element, 'wp:docPr')?.attributes.hidden
  return hidden === '1' || hidden === 'true' || /visibility:\s*hidden/.test(element.attributes.style ?? '')
}

function frameOf(element: XmlElement, outer: Frame, { part }: Scope): Frame {
  const { name, attributes } = element
  const about = child(element, 'wp:docPr')
  const size = (child(element, 'wp:extent') ?? child(child(child(element, 'pic:spPr'), 'a:xfrm'), 'a:ext'))?.attributes
  const styled = (side: string): number => {
    const [, amount, unit = ''] = new RegExp(`(?:^|;)\\s*${side}:([\\d.]+)(\\w+)`).exec(attributes.style ?? '') ?? []
    return Number(amount) * (pixelsPer[unit] ?? 0)
  }
  // Crops of under 1% are how pasting and converting round a picture's edge.
  const crops = Object.values(child(element, 'a:srcRect')?.attributes ?? {}).map((side) => share(side, 100_000))
  if (name === 'v:imagedata') {
    for (const [key, side] of Object.entries(attributes)) if (key.startsWith('crop')) crops.push(share(side, 1))
  }
  const link = about && descendants(about, 'a:hlinkClick')[0]?.attributes['r:id']
  return {
    alt: cleanText(about?.attributes.descr || about?.attributes.title || attributes.alt || outer.alt).trim(),
    width: Math.round(Number(size?.cx) / unitsPerPixel || styled('width') || outer.width),
    height: Math.round(Number(size?.cy) / unitsPerPixel || styled('height') || outer.height),
    isCropped: outer.isCropped || crops.some((crop) => crop > 0.01),
    href: part.relationships.get(link ?? '')?.target ?? outer.href,
  }
}

function share(amount: string, whole: number): number {
  return Number.parseFloat(amount) / (amount.endsWith('%') ? 100 : amount.endsWith('f') ? 65_536 : whole)
}

function readPicture(id: string | undefined, frame: Frame, scope: Scope): Picture | null {
  const leaveOut = (why: string): null => {
    scope.warnings.add(`${named('A picture', frame)} was left out, since ${why}.`)
    return null
  }
  if (id === undefined) return null
  if (scope.isMargin) return leaveOut('it is in the page header or footer')
  const source = scope.part.relationships.get(id)
  const content = source && !source.isExternal ? scope.archive.read(source.target) : null
  if (!content) return leaveOut('the document only links to it and does not hold it')
  const start = content.toString('latin1', 0, 8)
  const extension = Object.entries(signatures).find(([, signature]) => start.startsWith(signature))?.[0]
  if (!extension) return leaveOut('it is not a PNG, JPEG or GIF')
  if (frame.isCropped) {
    return leaveOut('the parts that were cropped off would show: remove them in Word with Compress Pictures')
  }

  const name = `${sha256(content)}.${extension}`
  if (!scope.pictures.has(name)) scope.pictures.set(name, new Uint8Array(content))
  const { alt, width, height } = frame
  return { type: 'picture', name, alt: alt.replace(/\s+/g, ' '), width: width || 560, height: height || 315 }
}

function named(thing: string, { alt }: Frame): string {
  return alt ? `${thing} (“${alt.replace(/\s+/g, ' ').slice(0, 80)}”)` : thing
}
