import { plainText } from '../../../../client/shared/briefing.ts'
import { dateAlone } from './dated.ts'
import { type BodyText, compareLevels, compareRanks, isHeading, rankOf } from './headings.ts'
import { isBulleted, isLine, type Line, type Piece } from './lines.ts'
import { isBold, wordCount } from './runs.ts'
import {
  byBoldSentence,
  byLeadIn,
  byListItem,
  byMarkedOpening,
  byParagraph,
  byShortLine,
  byTableRow,
  byTitleField,
  couldBeTitle,
  type Starts,
  type Story,
  titled,
} from './story-starts.ts'
import { strayHeadlines } from './stray-headlines.ts'
import { isAside, isStoryField } from './vocabulary.ts'

/** In words. Anything shorter may be a label. */
const shortestHeadline = 4
const onlyCounts = /^(headline|story) #?\d+:?$/i

/** Cuts the Headlines section into stories, by the clearest way of marking them that it uses. */
export function findStories(pieces: Piece[], body: BodyText): Story[] {
  const isForm = pieces.slice(0, 3).some((piece) => byTitleField(piece) && !isHeading(piece, body))
  const starts = isForm ? byTitleField : (byHeading(pieces, body) ?? withoutHeadings(pieces))
  const stories: Story[] = [{ title: null, pieces: [] }]
  for (const [at, piece] of pieces.entries()) {
    const started = starts(piece, at)
    if (started) stories.push(...started)
    else stories.at(-1)?.pieces.push(piece)
  }
  return withOverlines(stories)
}

/** A topic or a byline above every headline belongs to the story below it. */
function withOverlines(stories: Story[]): Story[] {
  const overlines = stories.slice(0, -1).map(({ pieces }) => pieces.at(-1))
  const isOverline = (line: Piece | undefined): boolean =>
    couldBeTitle(line) && !line.list && !line.outline && wordCount(line.text) <= 10 && !/[.!?:]$/.test(line.text)
  if (overlines.length < 2 || !overlines.every(isOverline)) return stories
  return stories.map(({ title, pieces }, at) => {
    const above = overlines[at - 1]
    return { title, pieces: [...(above ? [above] : []), ...(overlines[at] ? pieces.slice(0, -1) : pieces)] }
  })
}

/** The way that fits the section's first line. After an introduction, the clearest that fits anywhere. */
function withoutHeadings(pieces: Piece[]): Starts {
  const ways: Starts[] = [
    byLeadIn,
    byBoldSentence,
    byShortLine(pieces),
    byMarkedOpening,
    byListItem(pieces),
    byTableRow,
  ]
  const at = pieces.findIndex((piece) => piece.type === 'table' || (isLine(piece) && !dateAlone(piece.text)))
  const first = pieces[at]
  return (
    ways.find((way) => first && way(first, at)) ??
    ways.find((way) => way !== byMarkedOpening && pieces.some(way)) ??
    byParagraph
  )
}

function byHeading(pieces: Piece[], body: BodyText): Starts | null {
  const headings = pieces.filter(couldBeTitle).filter((line) => isHeading(line, body))
  const model = modelOf(headings, pieces, body)
  if (!model) return null
  const level = rankOf(model, body)
  const isAmongHeadings = new Set<Piece | undefined>(headings)
  const opensWithLeadIn = !model.outline && pieces.slice(0, pieces.indexOf(model)).some(byLeadIn)
  const siblings = headings.filter((line) => compareRanks(rankOf(line, body), level) === 0)
  const isStray = strayHeadlines(pieces, siblings, body)

  return (line, at) => {
    if (!isLine(line)) return null
    const followsHeading = isAmongHeadings.has(pieces[at - 1])
    if (!isAmongHeadings.has(line)) {
      if (isStray(at) && !byLeadIn(line)) return titled(line.runs, line)
      if (followsHeading || model.outline || isBulleted(line) !== isBulleted(model)) return null
      const leadIn = byLeadIn(line)
      return opensWithLeadIn || isHeadline(line, leadIn ?? []) ? leadIn : null
    }
    const rank = rankOf(line, body)
    const order = compareRanks(rank, level)
    const isTopic = order > 0 && model !== headings[0]
    if (
      !line.boxed &&
      (isTopic || isAside(line.text) || (onlyCounts.test(line.text) && isAmongHeadings.has(pieces[at + 1])))
    )
      return [{ title: null, pieces: [line] }]
    if (!line.outline && line.text.endsWith('!') && isAmongHeadings.has(pieces[at + 1])) return null
    // Text that was pasted in at another size is not set like the headlines.
    if (!line.outline && rank.marks === 0 && level.marks > 0 && compareLevels(rank, level) !== 0) return null
    const isUnlike = order !== 0 || isBold(line.runs) !== isBold(model.runs) || / \| .*:/.test(line.text)
    if (!line.outline && line !== model && isUnlike && isStoryField(line.text)) return null
    if (!line.outline && isBulleted(line) && !isBulleted(model)) return null
    if (line.boxed && !model.boxed && (order !== 0 || wordCount(line.text) < shortestHeadline)) return null
    const isLabel = wordCount(line.text) < shortestHeadline || line.text.endsWith(':') || followsHeading
    const isSubheading = line.outline && model.outline ? compareLevels(rank, level) < 0 : order < 0 && isLabel
    return isSubheading && !isStray(at) ? null : titled(line.runs, line)
  }
}

/** The heading that shows how headlines are set: the first, unless that is a topic above them or in a side box. */
function modelOf(headings: Line[], pieces: Piece[], body: BodyText): Line | undefined {
  const [first, second] = headings.some(({ boxed }) => !boxed) ? headings.filter(({ boxed }) => !boxed) : headings
  if (!first || !second || pieces[pieces.indexOf(first) + 1] !== second) return first
  const [a, b] = [rankOf(first, body), rankOf(second, body)]
  const isTopic = wordCount(first.text) < shortestHeadline && (compareRanks(a, b) > 0 || compareLevels(a, b) < 0)
  return isTopic ? second : first
}

/** Among headings, a lead-in is a headline only if it does not read as a label. */
function isHeadline({ text }: Line, [story]: Story[]): boolean {
  const [opening] = story?.pieces ?? []
  if (isLine(opening) && /^\p{Ll}+ /u.test(opening.text)) return false
  const title = plainText(story?.title ?? [])
  return wordCount(title) > (text.startsWith(`${title}:`) ? shortestHeadline : 2)
}
