import type { Group } from '../../../../client/shared/briefing.ts'
import { blocksOf } from './blocks.ts'
import { findCategories } from './category-titles.ts'
import { dateBeside } from './dated.ts'
import { readDate } from './dates.ts'
import { isHeading, titleRuns } from './headings.ts'
import { isLine, type Line, type Piece } from './lines.ts'
import type { Setting } from './setting.ts'
import { spansOf } from './spans.ts'

const indicatorHeading = /indicator|\biocs?\b|\bblock|malicious|\bc2\b|observables|phishing (urls|domains|sites)/i

/** Other News or Technical Intelligence as one group for each category. */
export function categoriesOf(pieces: Piece[], heading: Line | null, setting: Setting): Group[] {
  const titles = findCategories(pieces, setting.body)
  const categories: { title: Line | null; pieces: Piece[] }[] = [{ title: null, pieces: [] }]
  for (const piece of pieces) {
    if (isLine(piece) && titles.has(piece)) categories.push({ title: piece, pieces: [] })
    else categories.at(-1)?.pieces.push(piece)
  }

  return categories.flatMap(({ title, pieces }) => {
    if (!title && pieces.length === 0) return []
    const inside = { ...setting, isIndicatorList: indicatorHeading.test((title ?? heading)?.text ?? '') }
    const isSubheading = (line: Line): boolean =>
      (!line.list || line.outline !== null) && line !== pieces.at(-1) && isHeading(line, setting.body)
    const dated = title && dateBeside(title.runs)
    const date = dated ? readDate(dated.date, setting) : null
    const words = title && titleRuns(dated && date ? dated.rest : title.runs)
    return [{ title: words && spansOf(words, setting), date, blocks: blocksOf(pieces, inside, isSubheading) }]
  })
}
