import { dateAlone } from './dated.ts'
import { bodyLevel, isBulleted, isHeading, isLine, isProse, type Line, type Piece } from './lines.ts'
import { splitLeadIn } from './runs.ts'
import { isOnlyMarking } from './tlp.ts'

/** The most lines that a title block or a cover page has. */
export const coverLength = 12

/** The line in the Title style, the highest heading at the top unless it heads a section, or the header's large line. */
export function titleOf(pieces: Piece[], margins: Line[], bodySize: number): Line | undefined {
  const couldBe = ({ text, list }: Line): boolean =>
    text.length <= 160 && !list && !dateAlone(text) && !isOnlyMarking(text)
  const lines = pieces.filter(isLine)
  const firstStyled = lines.findIndex(({ outline }) => outline)
  const styled = lines.slice(0, Math.max(firstStyled + 1, coverLength)).find(({ role }) => role === 'title')
  if (styled) return styled

  const top = lines.slice(0, coverEnd(lines) + 1).filter(couldBe)
  const [highest] = top
    .filter((line) => isHeading(line) && !line.text.endsWith(':') && !splitLeadIn(line.runs))
    .filter((line) => line === top[0] || !line.outline || line.outline === 1)
    .sort((a, b) => a.level - b.level)
  const next = highest && pieces[pieces.indexOf(highest) + 1]
  const hasPeers = lines.some((line) => line !== highest && line.level === highest?.level)
  const headsText =
    isLine(next) &&
    (isProse(next) || next.list !== null || (next.outline !== null && next.level > (highest?.level ?? 0)))

  const sizeOf = (line?: Line): number => line?.runs[0]?.size ?? 0
  const [inHeader] = margins
    .filter((line) => couldBe(line) && /\p{L} \p{L}/u.test(line.text))
    .sort((a, b) => sizeOf(b) - sizeOf(a))
  const headerTitle = sizeOf(inHeader) >= Math.max(bodySize + 3, sizeOf(highest) + 1) ? inHeader : undefined
  return !highest || headsText ? (headerTitle ?? (hasPeers ? undefined : highest)) : highest
}

/** The headings that divide a stretch of text, each with its depth: 0 at the top, and 1 under one of those. */
export function headingDepths(pieces: Piece[], hasCover: boolean): Map<Piece, number> {
  const cover = hasCover ? coverEnd(pieces) : 0
  const laterLevels = pieces
    .slice(cover)
    .flatMap((piece) => (isLine(piece) && piece.level < bodyLevel ? [piece.level] : []))
  const topLater = laterLevels.reduce((top, level) => Math.min(top, level), bodyLevel)
  const isOnCover = (line: Line, at: number): boolean =>
    at < cover &&
    !laterLevels.includes(line.level) &&
    (at < cover - 1 || (line.level < topLater && laterLevels.length > 1))

  const depths = new Map<Piece, number>()
  let open: Line[] = []
  for (const [at, line] of pieces.entries()) {
    if (!isLine(line) || !isHeading(line)) continue
    if (!line.outline && (isOnCover(line, at) || !headsSomething(line, pieces[at - 1], pieces[at + 1]))) continue
    // What a side box says is no part of the outline around it.
    const outer = open.filter(({ level }) => level < line.level || (line.boxed && !line.outline && !open[0]?.boxed))
    depths.set(line, outer.length)
    if (!line.boxed || line.outline || open.length === 0 || open[0]?.boxed) open = [...outer, line]
  }
  return depths
}

/** Where the first sentence, list or styled heading stands. */
function coverEnd(pieces: Piece[]): number {
  const top = pieces.slice(0, coverLength)
  const end = top.findIndex((piece) => isLine(piece) && (isProse(piece) || piece.outline || piece.list))
  return end < 0 ? Math.min(pieces.length, 3) : end
}

/** A line that only stands out is emphasis if nothing is under it, or if it is one item among others. */
function headsSomething(line: Line, previous: Piece | undefined, next: Piece | undefined): boolean {
  const isSibling = (other: Piece | undefined): boolean =>
    isLine(other) &&
    other.list?.ordered === true &&
    other.list.level === line.list?.level &&
    other.indent === line.indent &&
    !(other === next && /^\W?[1aAiI]\W?$/.test(other.marker))
  if (!next || isBulleted(line) || (isLine(next) && next.level <= line.level && !isBulleted(next) && !line.isProminent))
    return false
  if (isLine(next) && next.level < line.level) return false
  return (
    line.isProminent || !(isSibling(next) || (isSibling(previous) && isLine(previous) && previous.level === line.level))
  )
}
