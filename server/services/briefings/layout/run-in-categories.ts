import { plainText } from '../../../../client/shared/briefing.ts'
import type { Category } from './category-column.ts'
import { isLine, type Line, type Piece, withRuns } from './lines.ts'
import { sliceRuns, splitLeadIn, wordCount } from './runs.ts'
import { isTopic } from './topics.ts'

const opensWithTag = /^(?:\[(\p{L}[^\]:]{1,40})\][\s:–—-]+|([\p{L}&/ -]{2,40}?)(?::| [–—|-]) +(?=\S+ \S+ \S))/u

/**
 * The categories of a section typed as "**Ransomware:** …" or "[Ransomware] …". Lead-ins that name a firm or an event
 * open items instead, so most must be topics.
 */
export function runInCategories(pieces: Piece[]): Category[] | null {
  const splits = pieces.map((line) => {
    if (!isLine(line) || line.list?.level) return null
    const isAlone = line.text.endsWith(':') && isTopic(line.text)
    return isAlone ? { lead: line.runs, rest: [] } : (splitTag(line) ?? splitLeadIn(line.runs))
  })
  const names = splits.flatMap((split) => (split ? [plainText(split.lead)] : []))
  const isRunIn = splits[0]?.rest.length && names.length > 1 && names.every((name) => wordCount(name) <= 4)
  if (!isRunIn || names.filter(isTopic).length * 2 < names.length) return null

  const categories: Category[] = []
  for (const [at, piece] of pieces.entries()) {
    const split = splits[at]
    const last = categories.at(-1)
    if (!split || !isLine(piece)) last?.pieces.push(piece)
    else {
      const title = withRuns(piece, split.lead)
      const item = split.rest.length > 0 ? [withRuns(piece, split.rest)] : []
      if (last?.title?.text === title.text) last.pieces.push(...item)
      else categories.push({ title, pieces: item })
    }
  }
  return categories
}

/** A name in brackets, or a topic before a colon or a dash, needs no bold. */
function splitTag({ text, runs }: Line): ReturnType<typeof splitLeadIn> {
  const [tag, bracketed, bare = ''] = opensWithTag.exec(text) ?? []
  if (!tag || !(bracketed || isTopic(bare))) return null
  const lead = bracketed ? sliceRuns(runs, 1, bracketed.length + 1) : sliceRuns(runs, 0, bare.length)
  return { lead, rest: sliceRuns(runs, tag.length) }
}
