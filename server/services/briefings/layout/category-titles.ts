import { plainText } from '../../../../client/shared/briefing.ts'
import { compareDepths } from '../../../documents/blocks.ts'
import { dateAlone, dateBeside } from '../../../documents/dated.ts'
import { isSourceLine } from '../../../documents/labels.ts'
import { endsSentence, isBulleted, isHeading, isLine, type Line, type Piece } from '../../../documents/lines.ts'
import { isDefanged } from '../../../documents/links.ts'
import { wordCount } from '../../../documents/runs.ts'
import { isOnlyMarking } from '../../../documents/tlp.ts'
import { isTechnicalTopic, isTopic } from './vocabulary.ts'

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
  first: Line | null
  isNestedList: boolean
  /** Whether headings over prose are categories, and not the titles of items. */
  hasCategories: boolean
  /** The first heading that is one item's title. */
  itemTitle: Line | null
}

const longestName = 6

/** The lines that head a category. The first sets the look that the others are measured against. */
export function findCategories(pieces: Piece[]): Set<Line> {
  const titles = new Set<Line>()
  const habit: Habit = {
    first: null,
    isNestedList: isNestedList(pieces),
    hasCategories: hasCategories(pieces),
    itemTitle: null,
  }
  for (const [at, line] of pieces.entries()) {
    const [previous, next] = [pieces[at - 1], pieces[at + 1]]
    if (!isLine(line) || (!line.outline && (!next || isItem(line)))) continue
    const candidate = {
      line,
      next,
      isShort: nameLength(line) <= longestName,
      headsItems: isLine(next) ? isUnder(next, line) : next?.type === 'table',
      followsTitle: isLine(previous) && titles.has(previous),
    }
    if (isTitle(candidate, habit)) {
      titles.add(line)
      habit.first ??= line
    } else if (candidate.followsTitle && !line.list && isHeading(line)) habit.itemTitle ??= line
  }
  return titles
}

/** Categories have brief names. One that is long, or one brief title among many long ones, does not change that. */
function hasCategories(pieces: Piece[]): boolean {
  const headings = pieces.filter(isLine).filter((line) => !isItem(line) && !isBulleted(line) && isHeading(line))
  const lengths = headings.map(nameLength)
  return (
    lengths.every((length) => length <= longestName) ||
    lengths.filter((length) => length <= 3).length * 3 >= lengths.length
  )
}

function nameLength({ runs }: Line): number {
  return wordCount(plainText(dateBeside(runs)?.rest ?? runs))
}

function isTitle(candidate: Candidate, habit: Habit): boolean {
  const { line } = candidate
  if (candidate.followsTitle && !line.outline) return false
  if (isHeading(line) && (line.outline || !isBulleted(line))) return isHeadingTitle(candidate, habit)
  return line.list ? isListedTitle(candidate, habit) : isPlainTitle(candidate, habit)
}

/** A heading below the categories' level is one item's title, unless it looks like a slip. */
function isHeadingTitle(
  { line, next, isShort, headsItems }: Candidate,
  { first, itemTitle, hasCategories }: Habit,
): boolean {
  const isAmongItems =
    line.list !== null && isLine(next) && next.list !== null && !headsItems && isCountedAlike(line, next)
  if (!line.outline && isAmongItems) return false
  if (!first) return line.outline !== null || headsItems || hasCategories || (isShort && isHeading(next))
  if (line.boxed && !first.boxed && !headsItems) return false

  if (line.level > first.level)
    return !line.outline && !itemTitle && isShort && (headsItems || line.isProminent === first.isProminent)
  // Where categories and items' titles look alike, a category is the one with a title under it.
  return !!line.outline || headsItems || !itemTitle || (isShort && (line.level !== itemTitle.level || isHeading(next)))
}

/** "A." above "1." heads it. */
function isCountedAlike(line: Line, next: Line): boolean {
  return !/^[A-Z]/.test(line.marker) || !/^\(?\d/.test(next.marker)
}

/** Categories may be the top level of one list, or bold lines behind a bullet of their own. */
function isListedTitle({ line, next, isShort, headsItems }: Candidate, { first, isNestedList }: Habit): boolean {
  if (first && (first.list?.ordered !== line.list?.ordered || first.outline || compareDepths(line, first) > 0))
    return false
  if (isNestedList) return headsItems && !line.list?.level
  const isUnlikeNext =
    headsItems ||
    !isLine(next) ||
    ((line.list?.isTyped || !next.list) && next.marker !== line.marker) ||
    (isTopic(line.text) && !isHeading(next))
  return isShort && isUnlikeNext && isHeading(line)
}

/** With no formatting, a category is a few words above its items. Among formatted ones it must be typed like them. */
function isPlainTitle({ line, next, isShort, headsItems }: Candidate, { first }: Habit): boolean {
  if (!isShort || endsSentence(line.text) || line.runs.some(({ href }) => href)) return false
  const hasColon = line.text.endsWith(':')
  if (isLine(next) && isHeading(next) && isTopic(next.text) && !isTopic(line.text)) return false
  if (first && isHeading(first)) {
    if (!hasColon && isTopic(line.text) && !isTechnicalTopic(line.text)) return headsItems
    return !first.outline && headsItems && (hasColon ? first.text.endsWith(':') : line.after === 'gap')
  }
  if (first && isTypedAlike(line, first, next)) return true
  if (isTopic(line.text)) return true
  const headsProse = isLine(next) && (hasColon || /[.!?](\s|$)|。/.test(next.text) || isDefanged(next.text))
  return headsItems || (headsProse && !/\d\d|[:/]./.test(line.text))
}

/** Numbered like the first category, or like it after a blank line and close above its items. */
function isTypedAlike(line: Line, first: Line, next: Piece | undefined): boolean {
  if ([line, first].every(({ text }) => /^\d+\.\d+ /.test(text))) return true
  return line.after === 'gap' && isLine(next) && next.after === 'paragraph' && !/\d/.test(line.text)
}

function isItem({ text, role }: Line): boolean {
  const isLabel = isOnlyMarking(text) || dateAlone(text) !== null
  return (
    role === 'caption' || role === 'code' || isLabel || isSourceLine(text) || isDefanged(text) || /^CVE-\d/i.test(text)
  )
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
