import { type Block, type Group, isCodeBlock, plainText } from '../../../../client/shared/briefing.ts'
import { blocksOf } from '../../../documents/blocks.ts'
import { dateAlone, dateBeside } from '../../../documents/dated.ts'
import { endsRange, readDate } from '../../../documents/dates.ts'
import type { Run } from '../../../documents/document.ts'
import { isHeading, isLine, type Line, type Piece, plainLine } from '../../../documents/lines.ts'
import { keepsSources, type Setting, titleAndNumber } from './setting.ts'
import { dateInStory, withYear } from './story-dates.ts'
import type { Story } from './story-starts.ts'
import { findStories } from './story-titles.ts'

/** The Headlines section as one group for each story, with its date taken from above, beside or below its title. */
export function storiesOf(pieces: Piece[], setting: Setting): Group[] {
  const stories = findStories(pieces.map((piece) => (isLine(piece) ? withYear(piece, setting.today) : piece)))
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

function groupOf({ title, marker, pieces }: Story, above: Piece | undefined, setting: Setting): Group {
  let words = title
  let content = pieces
  let date: string | null = null

  if (title) {
    const beside = dateBeside(title.filter(({ isNoteMark }) => !isNoteMark))
    const over = isLine(above) ? dateAlone(above.text) : null
    const below = beside || over ? null : dateInStory(pieces)
    const typed = beside?.date ?? over ?? below?.date
    date = typed ? readDate(typed, setting) : null
    if (beside) words = beside.rest
    // A date that cannot be read, or a range, stays in the text as it was typed.
    const isSaid = date !== null && !endsRange(typed ?? '')
    if (below && isSaid) content = below.pieces
    if (isLine(above) && (beside ? readDate(over ?? '', setting) !== date : !isSaid)) content = [above, ...content]
    if (beside && !isSaid) content = [plainLine(beside.date), ...content]
  }
  const subheadingDepth = (line: Line): number | undefined =>
    isHeading(line) && (!line.list || line.outline) ? 0 : undefined
  const blocks = blocksOf(content, setting, { subheadingDepth, continues: keepsSources(setting) })
  if (!words) return { title: null, date, blocks }
  const marks = plainText(title?.filter(({ isNoteMark }) => isNoteMark) ?? [])
  return { ...titleAndNumber(words, marker, setting), date, blocks: withNoteMarks(blocks, marks) }
}

/** A headline also stands in subjects and feeds, so its note marks move into its story, which keeps the notes with it. */
function withNoteMarks(blocks: Block[], marks: string): Block[] {
  if (!marks) return blocks
  const [first, ...rest] = blocks
  return first?.type === 'paragraph' && !isCodeBlock(first.spans)
    ? [{ ...first, spans: [...first.spans, { text: marks }] }, ...rest]
    : [{ type: 'paragraph', spans: [{ text: marks }] }, ...blocks]
}
