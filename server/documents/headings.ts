import { plainText } from '../../client/shared/briefing.ts'
import { dateAlone, dateBeside } from './dated.ts'
import type { Run } from './document.ts'
import { isSourceLine } from './labels.ts'
import { endsSentence, isInCapitals, type Line } from './lines.ts'
import { isDefanged } from './links.ts'
import { allWords, isBold, wordCount, wordRuns } from './runs.ts'
import { isOnlyMarking } from './tlp.ts'
import { chromaOf, rating } from './tones.ts'

/** How most of a document's text is set. */
interface BodyText {
  size: number
  color: string | null
}

interface Look {
  line: Line
  /** Word's outline level, with 0 for the Title style. */
  style: number | null
  size: number
  /** Which of bold, capitals, underline, colour and shading it has. */
  marks: boolean[]
}

const longestHeading = 220
const fileName = /^\S+(?:\\\S+|\w\.(?:exe|dll|sys|bat|ps1|vbs|lnk|msi|zip|iso))$/i

export function bodyTextOf(lines: Line[]): BodyText {
  const plain = lines.flatMap(({ outline, role, runs }) =>
    outline || role ? [] : runs.filter(({ bold, href }) => !bold && !href),
  )
  const commonest = <Key extends 'size' | 'color'>(key: Key): Run[Key] | undefined => {
    const lengths = new Map<Run[Key], number>()
    for (const run of plain) lengths.set(run[key], (lengths.get(run[key]) ?? 0) + run.text.length)
    return [...lengths].sort((a, b) => b[1] - a[1])[0]?.[0]
  }
  return { size: commonest('size') ?? 11, color: commonest('color') ?? null }
}

/**
 * The one place that decides which lines are headings, and at what level. Word's heading styles give the order. Any
 * other look goes under the styles that are at least as large, and then by size, by emphasis and by its number's depth.
 */
export function setHeadingLevels(lines: Line[], body: BodyText): void {
  const looks: Look[] = []
  for (const [at, line] of lines.entries()) {
    const look = lookOf(line, body)
    const above = lines[at - 1]
    // A rating under a heading belongs to it, and a name under "Regards," is a signature.
    const isRating = looks.at(-1)?.line === above && rating.test(line.text) && !lines[at + 1]?.list
    const isSignature = /^[\p{L} ]{4,20},$/u.test(above?.text ?? '') && at >= lines.length - 6
    if (look && isStyledAsBody(look, body)) line.outline = null
    else if (look && (look.style !== null || (standsOut(look, body) && !isRating && !isSignature))) looks.push(look)
  }

  const sameLook = ({ size, marks }: Look): string => [size, ...marks].join()
  // RISK is a word in capitals, and CISA an acronym. Only the other headings can tell them apart.
  const isShortWord = ({ line }: Look): boolean => /^\p{Lu}{3,4}:?$/u.test(line.text)
  const clearLooks = new Set(looks.filter((look) => !isShortWord(look)).map(sameLook))
  for (const look of looks) if (isShortWord(look) && !clearLooks.has(sameLook(look))) look.marks[1] = true

  const styled = looks.filter(({ style }) => style !== null).sort((a, b) => (a.style ?? 0) - (b.style ?? 0))
  const styleSizes = new Map(styled.toReversed().map(({ style, size }) => [style ?? 0, size]))
  // A large line that was made to look just like a heading style is that heading.
  const imitated = new Map(styled.toReversed().map((look) => [sameLook(look), look.style]))
  const rankOf = (look: Look): number => {
    const style = look.style ?? (look.size >= body.size + 2 ? imitated.get(sameLook(look)) : null) ?? null
    if (style !== null) return (style + 1) * 1e6
    const above = Math.max(-1, ...[...styleSizes].flatMap(([style, size]) => (size >= look.size ? [style] : [])))
    const numberDepth = /^\d+((?:\.\d+)+)\.?\s+\p{Lu}/u.exec(`${look.line.marker} ${look.line.text}`.trim())?.[1]
    return (
      (above + 2) * 1e6 -
      Math.min(look.size, 900) * 1e3 -
      count(look.marks) * 10 +
      (numberDepth?.split('.').length ?? 0)
    )
  }

  const ranks = looks.map(rankOf)
  const levels = new Map([...new Set(ranks)].sort((a, b) => a - b).map((rank, at) => [rank, at + 1]))
  for (const [at, { line, style, size }] of looks.entries()) {
    line.level = levels.get(ranks[at] ?? 0) ?? line.level
    line.isProminent = style !== null || line.shaded || size >= body.size + 1
  }
}

function count(marks: boolean[]): number {
  return marks.filter(Boolean).length
}

/** Null for a line that is no heading, however it is set. */
function lookOf(line: Line, body: BodyText): Look | null {
  const { text, role, outline } = line
  if ((role && role !== 'title') || text.length > longestHeading * (outline ? 2 : 1) || !/[\p{L}\p{N}]/u.test(text))
    return null
  const isUsual = (run: Run): boolean =>
    !run.bold && !run.capitals && !run.underline && run.color === body.color && run.size <= body.size
  if (!outline && !role && line.runs.every(isUsual) && !/\p{Lu}{3}/u.test(text)) return null
  if (dateAlone(text) || isOnlyMarking(text)) return null
  const runs = dateBeside(line.runs)?.rest ?? line.runs
  const marks = [
    isBold(runs),
    isInCapitals(plainText(runs)) || allWords(runs, ({ capitals }) => capitals),
    allWords(runs, ({ underline, href }) => underline && !href),
    allWords(runs, ({ color, href, italic }) => color !== body.color && chromaOf(color) > 40 && !href && !italic),
    line.shaded,
  ]
  const size = wordRuns(runs).reduce((least, run) => Math.min(least, run.size), Infinity)
  return { line, style: role === 'title' ? 0 : outline, size: Math.round(size === Infinity ? body.size : size), marks }
}

/** A paragraph that took on the heading style above it, and was then made to look plain by hand. */
function isStyledAsBody({ line, size, marks }: Look, body: BodyText): boolean {
  const isPlain = count(marks) === 0 && size <= Math.round(body.size)
  const wasChanged = line.styleStandsOut && line.runs.every(({ color, italic }) => !italic && chromaOf(color) <= 40)
  const isMeant =
    line.list?.ordered !== false && !line.text.endsWith(':') && line.runs.some(({ color }) => color !== body.color)
  return line.outline !== null && isPlain && (endsSentence(line.text) || (wasChanged && !isMeant))
}

function standsOut({ line, size, marks }: Look, body: BodyText): boolean {
  const { text, shaded, list } = line
  if ((isSourceLine(text) && !text.endsWith(':')) || /^(figure|fig\.|table|exhibit) \d/i.test(text)) return false
  // A figure, a quotation, an indicator and a file name are set large or bold for their own sake.
  if (!/\p{L}{2}|^\p{L}/u.test(text) || (count(marks) === 0 && /^[“"].*[”"]$/.test(text))) return false
  if ((isDefanged(text) && wordCount(text) < 4) || fileName.test(text)) return false
  const isLarge = size >= body.size + (wordCount(text) <= 14 && !endsSentence(text) ? 1 : 1.5)
  const isSetApart = isLarge || count(marks) > Number(shaded)
  // A bold sentence is emphasis, unless it is numbered or larger too.
  return endsSentence(text) ? isSetApart && (list?.ordered === true || (count(marks) > 0 && isLarge)) : isSetApart
}
