import { type Picture, plainText } from '../../../../client/shared/briefing.ts'
import { dateAlone, dateBeside } from './dated.ts'
import { type Paragraph, plainParagraph, type Run } from './document.ts'
import { isBold, joinRuns, sliceRuns, splitLeadIn, trimRuns, wordCount } from './runs.ts'
import { isDefanged } from './safe-link.ts'
import { isOnlyMarking } from './tlp.ts'
import { isSectionName, isSourceLine } from './vocabulary.ts'

/** What a reader takes for one paragraph, however it was typed. */
export interface Line extends Paragraph {
  /** Like `runs`, without a typed bullet or number. */
  text: string
  /** The bullet or number, if it was typed. */
  marker: string
  /** What parts it from the line before. A soft break is within one paragraph. */
  after: 'paragraph' | 'soft break' | 'gap' | 'rule'
}

export interface DataTable {
  type: 'table'
  header: Run[][] | null
  rows: Run[][][]
}

export type Piece = Line | DataTable | Picture

const bullet =
  /^(?:[•‣⁃∙·→⇒✓✔❖♦★☐⚫\u25a0-\u25ff\u2794-\u27be\u2b1b-\u2b2a\u2b98-\u2b9f\ue000-\uf8ff\u{1f780}-\u{1f8ff}]\ufe0f?\s*|(?:[-–—*+>»]|--|🔹|🔸|👉|✅|☑\ufe0f?)\s+|[o§Ø](?:\t|\s\s)\s*|o (?=\p{Lu})|[-*](?=\p{Lu}\p{Ll}))/u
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

export function isBulleted(piece: Piece | undefined): boolean {
  return isLine(piece) && piece.list?.ordered === false
}

export function isInCapitals(text: string): boolean {
  if (!/\p{Lu}{3}/u.test(text)) return false
  const words = text.replace(/(?<!\S)\S*\d\S*/g, '').replace(/(?<=\p{Lu})s\b/gu, '')
  return /\p{Lu}{3}/u.test(words) && !/\p{Ll}/u.test(words) && words.length > text.length / 2
}

/** A paragraph's lines. Soft breaks stay inside a line, unless they were used to start a new item or heading. */
export function linesOf(paragraph: Paragraph): Line[] {
  if (paragraph.role === 'listing') return [withRuns({ ...plainLine(''), ...paragraph }, paragraph.runs)]
  const groups: { rows: Run[][]; after: Line['after'] }[] = []
  let previous: Run[] = []
  for (const row of rowsOf(paragraph.runs)) {
    const current = trimRuns(row)
    const group = groups.at(-1)
    if (current.length > 0 && group && !startsLine(previous, current, paragraph, group.rows)) group.rows.push(current)
    else if (current.length > 0) groups.push({ rows: [row], after: previous.length > 0 ? 'soft break' : 'gap' })
    previous = current
  }
  return groups.map(({ rows, after }, index) => {
    const rest = index > 0 ? { list: null, outline: null, role: null } : {}
    return lineOf({ ...paragraph, ...rest, runs: joinRuns(rows, '\n') }, index > 0 ? after : 'paragraph')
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
  return isLabel || dateAlone(text) !== null || isOnlyMarking(text) || isSectionName(text)
}

function lineOf(paragraph: Paragraph, after: Line['after']): Line {
  const runs = trimRuns(paragraph.runs)
  const text = plainText(runs)
  const typedBullet = isBetweenDashes.test(text) ? undefined : bullet.exec(text)?.[0]
  const marker = typedBullet ?? (paragraph.list || dateAlone(text) ? '' : (number.exec(text)?.[0] ?? ''))
  const line = withRuns({ ...paragraph, text, marker: marker.trim(), after }, sliceRuns(runs, marker.length))
  if (!marker || paragraph.list) return line

  const lead = /^\s*/.exec(plainText(paragraph.runs))?.[0].replaceAll('\t', '    ').length ?? 0
  const level = subBullet.test(marker) || /^[a-z]/.test(marker) ? 1 : 0
  return { ...line, indent: line.indent + lead * 90, list: { level, ordered: !typedBullet } }
}

export function plainLine(text: string): Line {
  return { ...plainParagraph(text), text, marker: '', after: 'paragraph' }
}
