import { type Group, plainText } from '../../../../client/shared/briefing.ts'
import { blocksOf } from './blocks.ts'
import { dateAlone, dateBefore, dateBeside } from './dated.ts'
import { readDate } from './dates.ts'
import type { Run } from './document.ts'
import { isHeading, titleRuns } from './headings.ts'
import { isLine, type Piece, plainLine, withRuns } from './lines.ts'
import { wordCount } from './runs.ts'
import type { Setting } from './setting.ts'
import { spansOf } from './spans.ts'
import type { Story } from './story-starts.ts'
import { findStories } from './story-titles.ts'

/** The Headlines section as one group for each story, with its date taken from above, beside or below its title. */
export function storiesOf(pieces: Piece[], setting: Setting): Group[] {
  const stories = findStories(pieces, setting.body)
  const isDateLine = (piece: Piece | undefined): boolean => isLine(piece) && dateAlone(piece.text) !== null
  const endsWithDate = ({ pieces }: Story): boolean => isDateLine(pieces.at(-1))
  const last = stories.at(-1)
  // A date between two stories belongs to the second, unless the stories end with theirs.
  const datesAreAbove = stories[0]?.title === null && endsWithDate(stories[0])
  const datesAreLast = !datesAreAbove && last !== undefined && endsWithDate(last)

  const groups: Group[] = []
  let above: Piece | undefined
  for (const story of stories) {
    const own = above
    const leavesDate =
      story !== last && endsWithDate(story) && !datesAreLast && (datesAreAbove || story.pieces.length > 1)
    const day = isLine(own) && (own.outline || isDayHeading(own, story)) ? own : undefined
    above = leavesDate ? story.pieces.at(-1) : day
    const group = groupOf({ ...story, pieces: story.pieces.slice(0, leavesDate ? -1 : undefined) }, own, setting)
    if (group.title || group.blocks.length > 0) groups.push(group)
  }
  return groups
}

/** A date that is set larger than the headlines heads all those below it. */
function isDayHeading({ runs }: { runs: Run[] }, { title }: Story): boolean {
  return (runs[0]?.size ?? 0) > (title?.[0]?.size ?? 0)
}

function groupOf({ title, pieces }: Story, above: Piece | undefined, setting: Setting): Group {
  let words = title && titleRuns(title)
  let content = pieces
  let date: string | null = null

  if (title) {
    const beside = dateBeside(title.filter(({ isNoteMark }) => !isNoteMark))
    const over = isLine(above) ? dateAlone(above.text) : null
    const below = beside || over ? null : dateBelow(pieces)
    const typed = beside?.date ?? over ?? below?.date
    date = typed ? readDate(typed, setting) : null
    if (beside) words = titleRuns(beside.rest)
    // A date that cannot be read stays in the text, as it was typed.
    if (below && date) content = below.pieces
    if (isLine(above) && (beside ? readDate(over ?? '', setting) !== date : !date)) content = [above, ...content]
    if (beside && !date) content = [plainLine(beside.date), ...content]
  }
  const blocks = blocksOf(content, setting, (line) => !line.list && isHeading(line, setting.body))
  return { title: words && spansOf(words, setting), date, blocks }
}

/** A date line or a byline under the title, a dateline that opens the story, or a date line that closes it. */
function dateBelow(pieces: Piece[]): { date: string; pieces: Piece[] } | null {
  const first = pieces.findIndex(isLine)
  for (const at of new Set([first, first + 1, first + 2, pieces.length - 1])) {
    const line = pieces[at]
    if (!isLine(line)) continue
    const alone = dateAlone(line.text)
    if (alone) return { date: alone, pieces: pieces.toSpliced(at, 1) }
    if (at !== first) continue
    const isByline = wordCount(line.text) <= 14 && !/[.!?]$/.test(line.text)
    const dated = dateBefore(line.runs) ?? (isByline ? dateBeside(line.runs) : null)
    if (dated) return { date: dated.date, pieces: pieces.with(at, withRuns(line, dated.rest)) }
    const field = isByline
      ? plainText(line.runs)
          .split(/\s[|•·–—]\s|\t/)
          .map(dateAlone)
          .find(Boolean)
      : null
    if (field) return { date: field, pieces }
  }
  return null
}
