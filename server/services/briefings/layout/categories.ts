import { type Group, plainText } from '../../../../client/shared/briefing.ts'
import { blocksOf } from '../../../documents/blocks.ts'
import { dateBeside } from '../../../documents/dated.ts'
import { endsRange, readDate } from '../../../documents/dates.ts'
import { indicatorHeading } from '../../../documents/labels.ts'
import { isHeading, isLine, type Line, type Piece, rowsOf, withRuns } from '../../../documents/lines.ts'
import { sliceRuns, trimRuns } from '../../../documents/runs.ts'
import { type Category, categoriesInTable, runInCategories } from './category-labels.ts'
import { findCategories } from './category-titles.ts'
import { keepsSources, type Setting, titleAndNumber } from './setting.ts'

const aboutTheSection = /\b(below|following|here|these|section|round-?up|stories|items|news|indicators|in brief)\b/i

/** Other News or Technical Intelligence as one group for each category. */
export function categoriesOf(pieces: Piece[], heading: Line | null, setting: Setting): Group[] {
  const categories = runInCategories(pieces) ?? underTitles(pieces)
  return categories.flatMap(({ title, pieces }): Group[] => {
    if (!title && pieces.length === 0) return []
    const inside = { ...setting, isIndicatorList: indicatorHeading.test((title ?? heading)?.text ?? '') }
    // A text box that is anchored in a list belongs to the item that it stands beside.
    const isSideNote = ({ boxed }: Line): boolean =>
      boxed && isLine(pieces[0]) && !pieces[0].boxed && pieces[0].list !== null
    const subheadingDepth = (line: Line): number | undefined =>
      isHeading(line) && (!line.list || line.outline) && !isSideNote(line) && line !== pieces.at(-1) ? 0 : undefined
    const blocks = blocksOf(pieces, inside, { subheadingDepth, continues: keepsSources(inside) })
    if (!title) return [{ title, date: null, blocks }]

    const dated = dateBeside(title.runs)
    const date = dated && !endsRange(dated.date) ? readDate(dated.date, setting) : null
    const runs = dated && date ? dated.rest : title.runs
    // "Category: Malware" is the category Malware.
    const label = /^(?:category|topic)(?: \d+)?: +/i.exec(plainText(runs))?.[0] ?? ''
    return [{ ...titleAndNumber(sliceRuns(runs, label.length), title.marker, setting), date, blocks }]
  })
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

function underTitles(pieces: Piece[]): Category[] {
  const titles = findCategories(pieces)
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
  if (!isLine(line) || second || line.list || line.runs[0]?.bold || line.role === 'code') return pieces
  const rows = rowsOf(line.runs).map((runs) => withRuns(line, trimRuns(runs)))
  return rows.every(({ text }) => !/^\p{Ll}+ /u.test(text)) ? rows : pieces
}
