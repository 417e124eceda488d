import { plainText } from '../../../../client/shared/briefing.ts'
import { dateAlone, dateBeside } from '../../../documents/dated.ts'
import { isSourceLine } from '../../../documents/labels.ts'
import { endsSentence, isBulleted, isHeading, isLine, type Line, type Piece } from '../../../documents/lines.ts'
import { allWords, isOnlyLink, wordCount } from '../../../documents/runs.ts'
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
  readsAsHeadline,
  type Starts,
  type Story,
  titled,
} from './story-starts.ts'
import { isAside, isStoryField } from './vocabulary.ts'

/** In words. Anything shorter may be a label. */
const shortestHeadline = 4
const onlyCounts = /^(headline|story) #?\d+:?$/i

/** Cuts the Headlines section into stories, by the clearest way of marking them that it uses. */
export function findStories(pieces: Piece[]): Story[] {
  const isForm = pieces.slice(0, 3).some((piece) => byTitleField(piece) && !isHeading(piece))
  const starts = isForm ? byTitleField : (byHeading(pieces) ?? withoutHeadings(pieces))
  const stories: Story[] = [{ title: null, marker: '', pieces: [] }]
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
  return stories.map(({ pieces, ...story }, at) => {
    const above = overlines[at - 1]
    return { ...story, pieces: [...(above ? [above] : []), ...(overlines[at] ? pieces.slice(0, -1) : pieces)] }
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

/** The first heading gives the headlines' level, unless that is a topic above them or in a side box. */
function byHeading(pieces: Piece[]): Starts | null {
  const headings = pieces.filter(couldBeTitle).filter(isHeading)
  const [first, second] = headings.some(({ boxed }) => !boxed) ? headings.filter(({ boxed }) => !boxed) : headings
  if (!first) return null
  const isUnderTopic = second === pieces[pieces.indexOf(first) + 1] && wordCount(first.text) < shortestHeadline
  const model =
    second && isUnderTopic && first.level !== second.level && (second.outline || wordCount(second.text) > 1)
      ? second
      : first
  const isTitle = new Set<Piece | undefined>(headings)
  const opensWithLeadIn = !model.outline && pieces.slice(0, pieces.indexOf(model)).some(byLeadIn)
  const isStray = strayHeadlines(pieces, headings, model)

  return (line, at) => {
    if (!isLine(line)) return null
    const [followsHeading, leadsHeading] = [isTitle.has(pieces[at - 1]), isTitle.has(pieces[at + 1])]
    if (!isTitle.has(line)) {
      if (isStray(at) && !byLeadIn(line)) return titled(line.runs, line)
      if (followsHeading || model.outline || isBulleted(line) !== isBulleted(model)) return null
      const leadIn = byLeadIn(line)
      return opensWithLeadIn || isHeadline(line, leadIn ?? []) ? leadIn : null
    }
    const isTopic = line.level < model.level && model !== headings[0]
    if (!line.boxed && (isTopic || isAside(line.text) || (onlyCounts.test(line.text) && leadsHeading))) {
      return [{ title: null, marker: '', pieces: [line] }]
    }
    const isShort = wordCount(line.text) < shortestHeadline
    const isEmphasis =
      (line.text.endsWith('!') && leadsHeading) ||
      (isBulleted(line) && !isBulleted(model)) ||
      (line !== model && isStoryField(line.text) && !readsLikeModel(line, model))
    if ((!line.outline && isEmphasis) || (line.boxed && !model.boxed && (line.level !== model.level || isShort)))
      return null
    const isLabel = isShort || line.text.endsWith(':') || followsHeading
    const isSubheading = line.level > model.level && (isLabel || (line.outline && model.outline))
    return isSubheading && !isStray(at) ? null : titled(line.runs, line)
  }
}

function readsLikeModel(line: Line, model: Line): boolean {
  return line.level === model.level && line.runs[0]?.bold === model.runs[0]?.bold && !/ \| .*:/.test(line.text)
}

/** Among headings, a lead-in is a headline only if it does not read as a label. */
function isHeadline({ text }: Line, [story]: Story[]): boolean {
  const [opening] = story?.pieces ?? []
  if (isLine(opening) && /^\p{Ll}+ /u.test(opening.text)) return false
  const title = plainText(story?.title ?? [])
  return wordCount(title) > (text.startsWith(`${title}:`) ? shortestHeadline : 2)
}

/**
 * Finds a headline that did not get the level of the others. It stands where they do, between the end of one story and
 * the prose of the next, and is numbered, dated and spaced as they are.
 */
function strayHeadlines(pieces: Piece[], headings: Line[], model: Line): (at: number) => boolean {
  const isDateLine = (at: number): boolean => isLine(pieces[at]) && dateAlone(pieces[at].text) !== null
  const isDated = (line: Line, at: number): boolean =>
    isDateLine(at - 1) || isDateLine(at + 1) || dateBeside(line.runs) !== null
  const siblings = headings.filter(({ level }) => level === model.level)
  const areDated = pieces.every((line, at) => !couldBeTitle(line) || line.level !== model.level || isDated(line, at))
  const areNumbered = siblings.every(({ list }) => list?.ordered)
  const areSpaced = siblings.length > 1 && siblings.slice(1).every(({ after }) => after !== 'paragraph')
  const hasSubheadings = headings.filter(({ outline, level }) => outline && level !== model.level).length > 1

  return (at) => {
    const line = pieces[at]
    if (!couldBeTitle(line) || !readsAsHeadline(line.text) || line.boxed || line.role || isBulleted(line)) return false
    if (line.runs.some(({ href }) => href) || allWords(line.runs, ({ italic, code }) => italic || code)) return false
    if (!!line.list !== areNumbered || (areDated && !isDated(line, at)) || (areSpaced && line.after === 'paragraph'))
      return false
    const isSubheading = /^[^:]{1,25}:\s|^(how|what|why)\b/i.test(line.text) || (line.outline && hasSubheadings)
    if (isSubheading && !areNumbered && !areDated) return false
    const [above, below] = [pieces[at - (isDateLine(at - 1) ? 2 : 1)], pieces[at + (isDateLine(at + 1) ? 2 : 1)]]
    const opensStory = couldBeTitle(below) && !below.list && !isHeading(below) && /[.!?](\s|$)/.test(below.text)
    const closesStory =
      isLine(above) &&
      !isHeading(above) &&
      !above.list?.ordered &&
      (endsSentence(above.text) || isSourceLine(above.text) || isOnlyLink(above.runs.slice(-1)))
    return opensStory && (!above || closesStory)
  }
}
