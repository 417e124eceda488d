import { plainText } from '../../../../client/shared/briefing.ts'
import { dateAlone, dateBeside } from './dated.ts'
import type { Run } from './document.ts'
import { isInCapitals, isLine, type Line, type Piece } from './lines.ts'
import { allWords, isBold, sliceRuns, trimRuns, wordCount, wordRuns } from './runs.ts'
import { isDefanged } from './safe-link.ts'
import { isOnlyMarking } from './tlp.ts'
import { isSourceLine } from './vocabulary.ts'

/** How most of a document's text is set. */
export interface BodyText {
  size: number
  color: string | null
}

/** How strongly a line stands out. */
export interface Rank {
  outline: number | null
  size: number
  /** The count of bold, capitals, underline, colour and shading. */
  marks: number
}

const longestHeading = 220
const headingNumber =
  /^(?:\d{1,2}(?:\.\d{1,2})+\s+(?=\p{Lu})(?![MBT]illion|[GT]B|Tbps)|\d{1,2}\s?[:|–—]\s+|\d{1,2} [-/] |\[\d{1,2}\]\s+|0\d\s+|(?:[Hh]eadline|HEADLINE|[Ss]tory|STORY|[Ii]tem|ITEM) #?\d{1,2}\s?[:.–—-]\s*)/u

const fileName = /^\S+(?:\\\S+|\w\.(?:exe|dll|sys|bat|ps1|vbs|lnk|msi|zip|iso))$/i
const ornamented = /^(?:([=*~_—–-]+ ?)[^=*~_—–-].*?( ?[=*~_—–-]+)|(\[)[^\]]+(\]))$/

export function bodyTextOf(pieces: Piece[]): BodyText {
  const runs = pieces.flatMap((piece) => (isLine(piece) && !piece.outline ? piece.runs : []))
  const plain = runs.filter(({ bold, href }) => !bold && !href)
  const commonest = <Key extends 'size' | 'color'>(key: Key): Run[Key] | undefined => {
    const lengths = new Map<Run[Key], number>()
    for (const run of plain) lengths.set(run[key], (lengths.get(run[key]) ?? 0) + run.text.length)
    return [...lengths].sort((a, b) => b[1] - a[1])[0]?.[0]
  }
  return { size: commonest('size') ?? 11, color: commonest('color') ?? null }
}

/** Every rule asks how the same lines are set. A line belongs to one document, and so to one body text. */
const ranks = new WeakMap<Line, Rank>()

export function rankOf(line: Line, body: BodyText): Rank {
  const rank = ranks.get(line) ?? measure(line, body)
  ranks.set(line, rank)
  return rank
}

function measure(line: Line, body: BodyText): Rank {
  const runs = dateBeside(line.runs)?.rest ?? line.runs
  const marks = [
    isBold(runs),
    isInCapitals(plainText(runs)) || allWords(runs, ({ capitals }) => capitals),
    allWords(runs, ({ underline, href }) => underline && !href),
    allWords(runs, ({ color, href, italic }) => color !== body.color && isColorful(color) && !href && !italic),
    line.shaded,
  ]
  const size = wordRuns(runs).reduce((least, run) => Math.min(least, run.size), Infinity)
  return { outline: line.outline, size: size === Infinity ? body.size : size, marks: marks.filter(Boolean).length }
}

/** Text pasted from the web comes in shades of grey, which mean nothing. */
function isColorful(color: string | null): boolean {
  const channels = color?.match(/../g)?.map((hex) => Number.parseInt(hex, 16)) ?? [0]
  return Math.max(...channels) - Math.min(...channels) > 40
}

/** Positive when `a` is the higher heading by level or by size, which leave no doubt. */
export function compareLevels(a: Rank, b: Rank): number {
  if (a.outline && b.outline) return b.outline - a.outline
  return Math.abs(a.size - b.size) >= 1 ? a.size - b.size : 0
}

export function compareRanks(a: Rank, b: Rank): number {
  if (a.outline && b.outline) return compareLevels(a, b)
  return compareLevels(a, b) || Number(!!a.outline) - Number(!!b.outline) || a.marks - b.marks
}

export function endsSentence(text: string): boolean {
  return /(?<!\b(?:Inc|Ltd|Corp|Co|etc|\p{Lu}))[.;,。][”"’)\]]?$/u.test(text)
}

/** Whether a line is set as a heading. What it heads depends on where it stands. */
export function isHeading(piece: Piece | undefined, body: BodyText): boolean {
  if (!isLine(piece) || ['caption', 'quote', 'listing'].includes(piece.role ?? '')) return false
  const { text, outline, shaded } = piece
  if (text.length > longestHeading * (outline ? 2 : 1) || !/[\p{L}\p{N}]/u.test(text)) return false
  if (dateAlone(text) || isOnlyMarking(text)) return false
  if (outline) return true
  if (isSourceLine(text) && !text.endsWith(':')) return false
  if ((isDefanged(text) && wordCount(text) < 4) || fileName.test(text)) return false
  const { size, marks } = rankOf(piece, body)
  const isLarge = size >= body.size + (wordCount(text) <= 14 && !endsSentence(text) ? 1 : 1.5)
  const isSetApart = isLarge || marks > Number(shaded)
  // A bold sentence is emphasis, unless it is numbered or larger too.
  return endsSentence(text) ? isSetApart && (piece.list?.ordered === true || (marks > 0 && isLarge)) : isSetApart
}

/** A heading's words, less numbering, note marks, ornaments around them and a closing colon. */
export function titleRuns(runs: Run[]): Run[] {
  const words = trimRuns(runs.filter(({ isNoteMark }) => !isNoteMark))
  const text = plainText(words)
  const [, opening, closing] = ornamented.exec(text)?.filter(Boolean) ?? []
  const start = (opening ?? headingNumber.exec(text)?.[0] ?? '').length
  const end = text.length - (closing ?? /\s?[:：]$|\s[–—-]$/.exec(text)?.[0] ?? '').length
  return sliceRuns(words, start, end).map((run) => ({ ...run, text: run.text.replaceAll('\n', ' '), bold: false }))
}
