import { type Group, plainText } from '../../../../client/shared/briefing.ts'
import { blocksOf } from './blocks.ts'
import { type Category, categoriesInTable } from './category-column.ts'
import { findCategories } from './category-titles.ts'
import { dateBeside } from './dated.ts'
import { readDate } from './dates.ts'
import type { Run } from './document.ts'
import { isHeading, titleRuns } from './headings.ts'
import { isLine, type Line, type Piece, rowsOf, withRuns } from './lines.ts'
import { runInCategories } from './run-in-categories.ts'
import { sliceRuns, trimRuns } from './runs.ts'
import type { Setting } from './setting.ts'
import { spansOf } from './spans.ts'

export const indicatorHeading =
  /indicator|\biocs?\b|\bblock|malicious|\bc2\b|observables|phishing (urls|domains|sites)/i

const aboutTheSection = /\b(below|following|here|these|section|round-?up|stories|items|news|indicators|in brief)\b/i

/** A text box that is anchored in a list belongs to the item that it stands beside. */
function isSideNote({ boxed }: Line, [first]: Piece[]): boolean {
  return boxed && isLine(first) && !first.boxed && first.list !== null
}

/** Other News or Technical Intelligence as one group for each category. */
export function categoriesOf(pieces: Piece[], heading: Line | null, setting: Setting): Group[] {
  const categories = runInCategories(pieces) ?? underTitles(pieces, setting)
  return categories.flatMap(({ title, pieces }) => {
    if (!title && pieces.length === 0) return []
    const inside = { ...setting, isIndicatorList: indicatorHeading.test((title ?? heading)?.text ?? '') }
    const isSubheading = (line: Line): boolean =>
      (!line.list || line.outline !== null) &&
      !isSideNote(line, pieces) &&
      line !== pieces.at(-1) &&
      isHeading(line, setting.body)
    const dated = title && dateBeside(title.runs)
    const date = dated ? readDate(dated.date, setting) : null
    const words = title && withoutLabel(titleRuns(dated && date ? dated.rest : title.runs))
    return [{ title: words && spansOf(words, setting), date, blocks: blocksOf(pieces, inside, isSubheading) }]
  })
}

/** "Category: Malware" is the category Malware. */
function withoutLabel(runs: Run[]): Run[] {
  return sliceRuns(runs, /^(?:category|topic)(?: \d+)?: +/i.exec(plainText(runs))?.[0].length ?? 0)
}

/** One paragraph above a section's categories is no item if it is typed unlike theirs. */
export function isIntroduction({ title, blocks: [block, second] }: Group, categories: Group[]): boolean {
  if (title || second || block?.type !== 'paragraph' || categories.length === 0) return false
  if (plainText(block.spans).endsWith(':') || block.spans.every(({ italic }) => italic)) return true
  const isPlain = block.spans.every(({ bold, href, code }) => !bold && !href && !code)
  return (
    isPlain &&
    aboutTheSection.test(plainText(block.spans)) &&
    categories.every(({ blocks }) => blocks.some(({ type }) => type === 'list' || type === 'table'))
  )
}

function underTitles(pieces: Piece[], setting: Setting): Category[] {
  const titles = findCategories(pieces, setting.body)
  const categories: Category[] = [{ title: null, pieces: [] }]
  for (const piece of pieces) {
    const inTable = piece.type === 'table' && titles.size === 0 && categoriesInTable(piece)
    if (inTable) categories.push(...inTable)
    else if (isLine(piece) && titles.has(piece)) categories.push({ title: piece, pieces: [] })
    else categories.at(-1)?.pieces.push(piece)
  }
  return categories.map(({ title, pieces }) => ({ title, pieces: withItemsApart(pieces) }))
}

/** A category that is one paragraph, with a sentence on each of its lines, has an item on each. */
function withItemsApart(pieces: Piece[]): Piece[] {
  const [line, second] = pieces
  if (!isLine(line) || second || line.list || line.runs[0]?.bold || line.role === 'listing') return pieces
  const rows = rowsOf(line.runs).map((runs) => withRuns(line, trimRuns(runs)))
  return rows.every(({ text }) => !/^\p{Ll}+ /u.test(text)) ? rows : pieces
}
