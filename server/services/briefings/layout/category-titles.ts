import { plainText } from '../../../../client/shared/briefing.ts'
import { compareDepths } from './blocks.ts'
import { dateAlone, dateBeside } from './dated.ts'
import { type BodyText, compareLevels, compareRanks, endsSentence, isHeading, rankOf } from './headings.ts'
import { isBulleted, isLine, type Line, type Piece } from './lines.ts'
import { wordCount } from './runs.ts'
import { isDefanged } from './safe-link.ts'
import { isOnlyMarking } from './tlp.ts'
import { isSourceLine } from './vocabulary.ts'

/** A line in its surroundings. */
interface Candidate {
  line: Line
  next: Piece | undefined
  isShort: boolean
  /** A list or a table comes next. */
  headsItems: boolean
  followsTitle: boolean
}

/** What the section has shown so far of how it sets its categories. */
interface Habit {
  body: BodyText
  first: Line | null
  isNestedList: boolean
  hasItemTitles: boolean
}

const longestName = 6

/** The lines that head a category. The first sets the look that the others are measured against. */
export function findCategories(pieces: Piece[], body: BodyText): Set<Line> {
  const titles = new Set<Line>()
  const habit: Habit = { body, first: null, isNestedList: isNestedList(pieces), hasItemTitles: false }
  for (const [at, line] of pieces.entries()) {
    const [previous, next] = [pieces[at - 1], pieces[at + 1]]
    if (!isLine(line) || (!line.outline && (!next || isItem(line)))) continue
    const candidate = {
      line,
      next,
      isShort: wordCount(plainText(dateBeside(line.runs)?.rest ?? line.runs)) <= longestName,
      headsItems: isLine(next) ? isUnder(next, line) : next?.type === 'table',
      followsTitle: isLine(previous) && titles.has(previous),
    }
    if (isTitle(candidate, habit)) {
      titles.add(line)
      habit.first ??= line
    } else if (candidate.followsTitle && !line.list && isHeading(line, body)) habit.hasItemTitles = true
  }
  return titles
}

function isTitle(candidate: Candidate, habit: Habit): boolean {
  const { line } = candidate
  if (candidate.followsTitle && !line.outline) return false
  if (isHeading(line, habit.body) && (line.outline || !isBulleted(line))) return isHeadingTitle(candidate, habit)
  return line.list ? isListedTitle(candidate, habit) : isPlainTitle(candidate, habit)
}

/** A heading below the categories' level is one item's title, unless it looks like a slip. */
function isHeadingTitle(
  { line, next, isShort, headsItems }: Candidate,
  { body, first, hasItemTitles }: Habit,
): boolean {
  const isAmongItems = line.list !== null && isLine(next) && next.list !== null && !headsItems
  if (!line.outline && isAmongItems) return false
  if (!first) return line.outline !== null || isShort || headsItems
  if (line.boxed && !first.boxed && !headsItems) return false

  const [rank, level] = [rankOf(line, body), rankOf(first, body)]
  if (compareRanks(rank, level) >= 0) return line.outline !== null || isShort || headsItems || !hasItemTitles
  if (line.outline || hasItemTitles || !isShort) return false
  return headsItems || compareLevels(rank, level) === 0
}

/** Categories may be the top level of one list, or bold lines behind a bullet of their own. */
function isListedTitle({ line, next, isShort, headsItems }: Candidate, { body, first, isNestedList }: Habit): boolean {
  if (first && (!first.list || first.outline || compareDepths(line, first) > 0)) return false
  if (isNestedList) return headsItems && !line.list?.level
  const isUnlikeNext = headsItems || !isLine(next) || next.marker !== line.marker
  return isShort && isUnlikeNext && isHeading(line, body)
}

/** With no formatting, a category is a few words above its items. Among formatted ones it must be typed like them. */
function isPlainTitle({ line, next, isShort, headsItems }: Candidate, { body, first }: Habit): boolean {
  if (!isShort || endsSentence(line.text) || line.runs.some(({ href }) => href)) return false
  const hasColon = line.text.endsWith(':')
  if (first && isHeading(first, body)) {
    return !first.outline && headsItems && (hasColon ? first.text.endsWith(':') : line.after === 'gap')
  }
  const headsProse = isLine(next) && (hasColon || /[.!?](\s|$)/.test(next.text) || isDefanged(next.text))
  return headsItems || (headsProse && !/\d\d|[:/]./.test(line.text))
}

function isItem({ text, role }: Line): boolean {
  const isLabel = isOnlyMarking(text) || dateAlone(text) !== null
  return role === 'caption' || isLabel || isSourceLine(text) || isDefanged(text) || /^CVE-\d/i.test(text)
}

function isUnder(item: Line, line: Line): boolean {
  if (!item.list || item.outline) return false
  return !line.list || item.list.ordered !== line.list.ordered || compareDepths(item, line) > 0
}

/** A list whose every top item is a short label with items nested under it. */
function isNestedList(pieces: Piece[]): boolean {
  const items = pieces.filter(isLine).filter(({ list }) => list)
  const [first] = items
  return items.every((item, at) => {
    const next = items[at + 1]
    if (first && isUnder(item, first)) return true
    return wordCount(item.text) <= longestName && !endsSentence(item.text) && next !== undefined && isUnder(next, item)
  })
}
