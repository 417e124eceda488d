import { type Picture, plainText } from '../../client/shared/briefing.ts'
import { dateAlone, dateBeside } from './dated.ts'
import { type Paragraph, plainParagraph, type Run } from './document.ts'
import { isSourceLine } from './labels.ts'
import { isDefanged } from './links.ts'
import { isBold, joinRuns, sliceRuns, splitLeadIn, trimRuns, wordCount } from './runs.ts'
import { isOnlyMarking } from './tlp.ts'

/** What a reader takes for one paragraph, however it was typed. */
export interface Line extends Paragraph {
  /** Like `runs`, without a typed bullet or number. */
  text: string
  /** 1 for the highest heading in the document, and `bodyLevel` for a line that is none. As in Word, a level may be skipped. */
  level: number
  /** A heading by its style, its size or a band, and not by bold, capitals or colour alone. */
  isProminent: boolean
  /** What parts it from the line before. A soft break is within one paragraph. */
  after: 'paragraph' | 'soft break' | 'gap' | 'rule'
}

export interface DataTable {
  type: 'table'
  header: Piece[][] | null
  rows: Piece[][][]
  isTiles?: boolean
}

export type Piece = Line | DataTable | Picture

export const bodyLevel = 1_000_000

// Ticks, crosses, boxes and triangles are no bullets, since they say something.
const bullet =
  /^(?:[•‣⁃∙·→⇒❖♦★⚫■▪▫▶▸►◆◇○●◦◼◾\u2794-\u27be\u2b1b\u2b24-\u2b2a\ue000-\uf8ff]\ufe0f?(?![★☆□○●■]|.*[□☐○])\s*|(?:[-–—*»]|--|[+>](?! \d)|🔹|🔸|👉)\s+|[o§Ø](?:\t|\s\s)\s*|o (?=\p{Lu})|[-*](?=\p{Lu}\p{Ll}))/u
const tick = /^[✓✔✅☑☐☒✗✘❌]/u
const number =
  /^(?:(?:\d{1,2}\.)*\d{1,2}(?:[.)]\s+|[.)](?=\p{Lu})|\t)|\(\d{1,2}\)\s+|#\d{1,2}[.:]?\s+|(?:\d\ufe0f?\u20e3|[①-⑳❶-❿])\s*|(?:[a-hA-H]|[IVX]{1,4}|[ivx]{1,4})[.)]\s+(?!\p{Lu}\. ))/u
const isBetweenDashes = /^([–—*-]+) .{1,60} \1$/
const subBullet = /^[o◦○]/

export function isLine(piece: Piece | undefined): piece is Line {
  return piece?.type === 'paragraph'
}

export function withRuns(line: Line, runs: Run[]): Line {
  return { ...line, runs, text: plainText(runs) }
}

/** A part of a line, such as the words after its lead-in, as ordinary text. */
export function asBodyText(line: Line, runs: Run[]): Line {
  return { ...withRuns(line, runs), list: null, marker: '', outline: null, level: bodyLevel, isProminent: false }
}

export function isHeading(piece: Piece | undefined): boolean {
  return isLine(piece) && piece.level < bodyLevel
}

/** Every line, with those in tables. */
export function allLines(pieces: Piece[]): Line[] {
  // A cell that spans rows stands in each of them.
  const lines = new Set<Line>()
  const visit = (piece: Piece): void => {
    if (isLine(piece)) lines.add(piece)
    if (piece.type === 'table')
      for (const row of [piece.header ?? [], ...piece.rows]) for (const cell of row) cell.forEach(visit)
  }
  pieces.forEach(visit)
  return [...lines]
}

export function endsSentence(text: string): boolean {
  return /(?<!\b(?:Inc|Ltd|Corp|Co|etc|\p{Lu}))[.;,。][”"’)\]]?$/u.test(text.slice(-8))
}

export function isProse({ text }: Line): boolean {
  return text.length > 160 || endsSentence(text)
}

export function isTypedBullet(text: string): boolean {
  return text.length <= 2 && bullet.test(`${text}\t`)
}

export function isBulleted(piece: Piece | undefined): boolean {
  return isLine(piece) && piece.list?.ordered === false
}

/** An acronym, such as OT/ICS, is not. */
export function isInCapitals(text: string): boolean {
  if (!/\p{Lu}{5}|\p{Lu}{3} \p{Lu}{3}|^NEWS/u.test(text)) return false
  const words = text.replace(/(?<!\S)\S*\d\S*/g, '').replace(/(?<=\p{Lu})s\b/gu, '')
  return /\p{Lu}{3}/u.test(words) && !/\p{Ll}/u.test(words) && words.length > text.length / 2
}

/** A paragraph's lines. Soft breaks stay inside a line, unless they were used to start a new item or heading. */
export function linesOf(paragraph: Paragraph, isKnownHeading: (text: string) => boolean): Line[] {
  if (paragraph.role === 'code') return [withRuns({ ...plainLine(''), ...paragraph }, paragraph.runs)]
  const groups: { rows: Run[][]; after: Line['after'] }[] = []
  let previous: Run[] = []
  for (const row of rowsOf(paragraph.runs)) {
    const current = trimRuns(row)
    const group = groups.at(-1)
    const isApart = (): boolean =>
      [previous, current].some((runs) => (!paragraph.list || paragraph.outline) && isKnownHeading(plainText(runs))) ||
      startsLine(previous, current, paragraph, group?.rows ?? [])
    if (current.length > 0 && group && !isApart()) group.rows.push(current)
    else if (current.length > 0) groups.push({ rows: [row], after: previous.length > 0 ? 'soft break' : 'gap' })
    previous = current
  }
  return groups.map(({ rows, after }, index) => {
    const runs = joinRuns(rows, '\n')
    if (index === 0) return lineOf(paragraph, runs, 'paragraph')
    return lineOf({ ...paragraph, list: null, marker: '', outline: null, role: null }, runs, after)
  })
}

export function rowsOf(runs: Run[]): Run[][] {
  const rows: Run[][] = [[]]
  for (const run of runs) {
    for (const [index, text] of run.text.split('\n').entries()) {
      if (index > 0) rows.push([])
      if (text) rows.at(-1)?.push({ ...run, text })
    }
  }
  return rows
}

function startsLine(previous: Run[], current: Run[], { list, outline }: Paragraph, [first = []]: Run[][]): boolean {
  const [above, text] = [plainText(previous), plainText(current)]
  if (bullet.test(text) || number.test(text)) return true
  if (list && !outline) return false
  if (tick.test(text)) return true
  if (above === '' || [above, text].some(standsAlone)) return true
  const isTitle = (runs: Run[]): boolean => isBold(dateBeside(runs)?.rest ?? runs) || isInCapitals(plainText(runs))
  if (outline) return isTitle(previous) && !isTitle(current)
  if (bullet.test(plainText(first).trim())) return isTitle(current)
  if (isTitle(previous) !== isTitle(current)) return isTitle(previous) || !/^\p{Ll}/u.test(text)
  const isListed = (row: string): boolean =>
    wordCount(row) < 9 && (isDefanged(row) || /^(CVE-|[\da-f]{32}|[A-Z]:\\|HK[A-Z_]+\\)/i.test(row))
  return (
    !isSourceLine(text) &&
    (splitLeadIn(current) !== null || (isListed(above) && wordCount(text) < 9 && !/^[\p{Ll}(]+ /u.test(text)))
  )
}

function standsAlone(text: string): boolean {
  const isLabel = /^\p{Lu}[^.]*:$/u.test(text) && wordCount(text) <= 4 && !isSourceLine(text)
  return isLabel || dateAlone(text) !== null || isOnlyMarking(text)
}

function lineOf(paragraph: Paragraph, untrimmed: Run[], after: Line['after']): Line {
  const runs = trimRuns(untrimmed)
  const text = plainText(runs)
  const typedBullet = isBetweenDashes.test(text) ? undefined : bullet.exec(text)?.[0]
  // Behind one of Word's own numbers, a dash or another number is part of the text.
  const typedNumber = paragraph.list ? undefined : number.exec(text)?.[0]
  const marker = (!paragraph.list?.ordered && typedBullet) || (typedNumber && !dateAlone(text) ? typedNumber : '')
  const words = marker.length < text.length ? sliceRuns(runs, marker.length) : runs
  const line = { text: plainText(words), after, level: bodyLevel, isProminent: false, ...paragraph, runs: words }
  if (!marker || paragraph.list || words === runs) return line

  const lead = /^\s*/.exec(plainText(untrimmed))?.[0].replaceAll('\t', '    ').length ?? 0
  const level = subBullet.test(marker) || /^[a-z]/.test(marker) ? 1 : (marker.match(/\.\d/g)?.length ?? 0)
  const list = { level, ordered: !typedBullet, isTyped: true }
  return { ...line, marker: marker.trim(), indent: line.indent + lead * 90, list }
}

/** Takes fields off either end of a line such as "14 December 2026 | Issue 212 | TLP:CLEAR". */
export function withoutFields(line: Line, isDropped: (field: string) => boolean): Line {
  if (isDropped(line.text)) return withRuns(line, [])
  const fields = [...line.text.matchAll(/[^|•·\t\n]+/g)].filter(([field]) => field.trim() && !isDropped(field.trim()))
  const [first, last] = [fields[0], fields.at(-1)]
  return withRuns(line, first && last ? trimRuns(sliceRuns(line.runs, first.index, last.index + last[0].length)) : [])
}

export function plainLine(text: string): Line {
  return { ...plainParagraph(text), text, after: 'paragraph', level: bodyLevel, isProminent: false }
}
