import { type Group, plainText } from '../../../../client/shared/briefing.ts'
import { blocksOf, compareDepths } from './blocks.ts'
import { dateBeside } from './dated.ts'
import { readDate } from './dates.ts'
import { type BodyText, compareLevels, compareRanks, endsSentence, isHeading, rankOf, titleRuns } from './headings.ts'
import { isBulleted, isLine, type Line, type Piece } from './lines.ts'
import { wordCount } from './runs.ts'
import { isDefanged } from './safe-link.ts'
import type { Setting } from './setting.ts'
import { spansOf } from './spans.ts'
import { isSourceLine } from './vocabulary.ts'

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

function findCategories(pieces: Piece[], body: BodyText): Set<Line> {
  const titles = new Set<Line>()
  const hasUnboxed = pieces.some((piece) => isLine(piece) && !piece.boxed)
  const isOutline = isOutlineList(pieces)
  let model: Line | undefined
  let hasSubheadings = false

  for (const [at, line] of pieces.entries()) {
    if (!isLine(line)) continue
    const next = pieces[at + 1]
    const previous = pieces[at - 1]
    const followsTitle = isLine(previous) && titles.has(previous)
    const headsItems = next !== undefined && (!isLine(next) || (next.list !== null && isDeeper(next, line)))
    const words = wordCount(plainText(dateBeside(line.runs)?.rest ?? line.runs))

    let isTitle: boolean
    if (line.outline === null && (!next || isSourceLine(line.text) || isDefanged(line.text))) isTitle = false
    else if (isBulleted(line) && !line.outline) {
      isTitle = headsItems && isLine(next) && (!model || isBulleted(model)) && isOutline && !line.list?.level
    } else if (!isHeading(line, body)) {
      const isPlainTitle = words <= 5 && !endsSentence(line.text) && !line.runs.some(({ href }) => href)
      const headsText = !line.list && isLine(next) && !next.list && endsSentence(next.text) && !/\d/.test(line.text)
      const isAlike = !model || !isHeading(model, body)
      const isLabel =
        !model?.outline && headsItems && (line.text.endsWith(':') ? model?.text.endsWith(':') : line.after === 'gap')
      isTitle =
        isPlainTitle && !followsTitle && (isAlike ? headsItems || headsText : !!isLabel) && line.role !== 'caption'
    } else if (!model) isTitle = line.outline !== null || words <= 6 || headsItems
    else {
      const [rank, level] = [rankOf(line, body), rankOf(model, body)]
      const isLower = compareRanks(rank, level) < 0
      if (isLower && followsTitle) hasSubheadings = true
      const isItemTitle =
        rank.outline !== null || hasSubheadings || words > 6 || (compareLevels(rank, level) < 0 && !headsItems)
      const isLongItem = !rank.outline && words > 6 && !headsItems && compareLevels(rank, level) <= 0
      const isAside = line.boxed && hasUnboxed && !model.boxed
      isTitle = !(isLower && isItemTitle) && !isLongItem && !isAside && !(followsTitle && !rank.outline)
    }
    if (!isTitle) continue
    titles.add(line)
    model ??= line
  }
  return titles
}

function isDeeper(item: Line, line: Line): boolean {
  return !line.list || item.list?.ordered !== line.list.ordered || compareDepths(item, line) > 0
}

/** A list whose every top item is a short label with items nested under it. */
function isOutlineList(pieces: Piece[]): boolean {
  const items = pieces.filter(isLine).filter(({ list }) => list)
  const [first] = items
  return items.every((item, at) => {
    const next = items[at + 1]
    if (first && compareDepths(item, first) > 0) return true
    return wordCount(item.text) <= 5 && !/\d{4}/.test(item.text) && next !== undefined && compareDepths(next, item) > 0
  })
}
