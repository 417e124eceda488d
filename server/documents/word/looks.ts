import type { ParagraphLook, RunLook } from '../document.ts'
import { chromaOf } from '../tones.ts'
import { fillOf, isFilled, type Properties, type Style } from './styles.ts'
import { child, isOn } from './xml.ts'

const monospace =
  /courier|consolas|\bmono|menlo|monaco|lucida console|cascadia|inconsolata|lucida sans typewriter|fixedsys|\bcode\b/i
const headingName =
  /^(?:heading|überschrift|berschrift|titre|título|titolo|kop|nadpis|rubrik|nagłówek|заголовок) ?(\d)$/
const contentsStyle = /^(toc ?(\d|heading)|contents (\d|heading)|table of figures)$/
const codeStyle = /^((source ?)?code( ?(block|listing|snippet))?|(html )?preformatted( text)?)$/
const bodyTextLevel = 9
/** Out of 255, in any of red, green and blue. */
const faintestContrast = 32
const highlighters: Record<string, string> = {
  black: '000000',
  white: 'FFFFFF',
  red: 'FF0000',
  green: '00FF00',
  blue: '0000FF',
  yellow: 'FFFF00',
  cyan: '00FFFF',
  magenta: 'FF00FF',
}

function setting(properties: Properties, name: string, attribute = 'w:val'): string | undefined {
  return properties.get(name)?.attributes[attribute]
}

export function isHidden(run: Properties): boolean {
  return isOn(run.get('w:vanish')) || isStruck(run)
}

export function isStruck(run: Properties): boolean {
  return isOn(run.get('w:strike')) || isOn(run.get('w:dstrike'))
}

/** Text in about the colour of what is behind it, or too small. */
export function isCamouflaged(run: Properties, { color, size, fill }: RunLook): boolean {
  const isUnfilled = child(run.get('w14:textFill'), 'w14:noFill') !== undefined && !run.has('w14:textOutline')
  // Word turns automatic text white on a dark fill, but not under a highlighter.
  const ink = color ?? (isOn(run.get('w:highlight')) ? '000000' : null)
  return size <= 2 || isUnfilled || (!!ink && !!fill && areAlike(ink, fill))
}

function areAlike(a: string, b: string): boolean {
  const channel = (color: string, at: number): number => Number.parseInt(color.slice(at, at + 2), 16)
  return [0, 2, 4].every((at) => Math.abs(channel(a, at) - channel(b, at)) < faintestContrast)
}

export function runLook(run: Properties, background: string | null): RunLook {
  const highlight = isOn(run.get('w:highlight')) ? setting(run, 'w:highlight') : undefined
  const color = setting(run, 'w:color')?.toUpperCase()
  const size = setting(run, 'w:sz') ?? ''
  return {
    bold: isOn(run.get('w:b')),
    italic: isOn(run.get('w:i')),
    code: monospace.test(setting(run, 'w:rFonts', 'w:ascii') ?? ''),
    underline: isOn(run.get('w:u')),
    capitals: isOn(run.get('w:caps')) || isOn(run.get('w:smallCaps')),
    size: Number.parseFloat(size) / (size.endsWith('pt') ? 1 : 2) || 10,
    color: color && color !== 'AUTO' ? color : null,
    fill: highlight ? (highlighters[highlight] ?? null) : (fillOf(run.get('w:shd')) ?? background),
  }
}

export function paragraphLook(paragraph: Properties, style: Style): Omit<ParagraphLook, 'boxed' | 'list' | 'marker'> {
  const { names, run } = style
  const namedLevel = names.map((name) => headingName.exec(name)?.[1]).find(Boolean)
  const level = Number(setting(paragraph, 'w:outlineLvl') ?? (namedLevel ? Number(namedLevel) - 1 : bodyTextLevel))
  const listDepth = Number(/^list (?:bullet|number)( \d)?$/.exec(names[0] ?? '')?.map((depth) => depth ?? 1)[1] ?? 0)
  const indent = (side: string): number => Number(setting(paragraph, 'w:ind', side)) || 0
  const named = (['subtitle', 'title', 'caption', 'quote'] as const).find((role) => names.includes(role)) ?? null
  return {
    role: contentsStyle.test(names[0] ?? '') ? 'contents' : codeStyle.test(names[0] ?? '') ? 'code' : named,
    outline: level < bodyTextLevel ? level + 1 : null,
    styleStandsOut:
      isOn(run.get('w:b')) || chromaOf(setting(run, 'w:color') ?? null) > 40 || Number(setting(run, 'w:sz')) > 24,
    indent: indent('w:left') || indent('w:start') || listDepth * 360,
    centered: setting(paragraph, 'w:jc') === 'center',
    shaded: isFilled(paragraph.get('w:shd')),
    ruled: ['w:top', 'w:bottom'].some((side) => isOn(child(paragraph.get('w:pBdr'), side))),
  }
}
