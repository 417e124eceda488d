import { dateAlone, dateBeside } from './dated.ts'
import { type BodyText, endsSentence, isHeading } from './headings.ts'
import { isBulleted, isLine, type Line, type Piece } from './lines.ts'
import { allWords, isOnlyLink, wordCount } from './runs.ts'
import { isDefanged } from './safe-link.ts'
import { couldBeTitle } from './story-starts.ts'
import { isSourceLine, isStoryField, isStoryLabel } from './vocabulary.ts'

/** In words. */
const shortest = 5
const longest = 18
const field = /^[^:]{1,25}:\s/
const explainer = /^(how|what|why)\b/i

/** Whether words are long enough for a headline, and are neither a sentence nor a label. */
export function readsAsHeadline(text: string): boolean {
  if (text.length > 160 || endsSentence(text) || /[:!”"]$|\n|\p{Ll}{2}[.!?]\s/u.test(text)) return false
  const length = wordCount(text)
  return length >= shortest && length <= longest && !isStoryField(text) && !isDefanged(text)
}

/**
 * Finds a headline that did not get the bold or the heading level of the others. It stands where they do, between the
 * end of one story and the prose of the next, and is numbered, dated and spaced as they are.
 */
export function strayHeadlines(pieces: Piece[], siblings: Line[], body: BodyText): (at: number) => boolean {
  const isSibling = new Set<Piece | undefined>(siblings)
  const places = pieces.flatMap((piece, at) => (isSibling.has(piece) ? [at] : []))
  const isDated = (at: number): boolean =>
    [pieces[at - 1], pieces[at], pieces[at + 1]].some(
      (line) => isLine(line) && (line === pieces[at] ? dateBeside(line.runs) : dateAlone(line.text)) !== null,
    )
  const areDated = places.every(isDated)
  const areNumbered = siblings.every(({ list }) => list?.ordered)
  const areSpaced = siblings.length > 1 && siblings.slice(1).every(({ after }) => after !== 'paragraph')
  const subheadings = pieces.filter(
    (line) => isLine(line) && line.outline && !isSibling.has(line) && couldBeTitle(line),
  )

  return (at) => {
    const line = pieces[at]
    if (!isLine(line) || !readsAsHeadline(line.text) || !couldBeTitle(line) || !isBareLine(line)) return false
    if (!!line.list !== areNumbered || (areDated && !isDated(at)) || (areSpaced && line.after === 'paragraph'))
      return false
    const isProven = areNumbered || areDated
    if (!isProven && (field.test(line.text) || explainer.test(line.text) || (line.outline && subheadings.length > 1)))
      return false
    const [above, below] = [neighbour(pieces, at, -1), neighbour(pieces, at, 1)]
    const opensStory = isLine(below) && !below.list && !isHeading(below, body) && isProse(below)
    return opensStory && (!above || (isLine(above) && !isHeading(above, body) && closesStory(above)))
  }
}

function isBareLine(line: Line): boolean {
  const isAside = line.boxed || line.role !== null || allWords(line.runs, ({ italic, code }) => !!(italic || code))
  return !isAside && !isBulleted(line) && !line.runs.some(({ href }) => href)
}

/** The piece above or below, past a date line. */
function neighbour(pieces: Piece[], at: number, step: 1 | -1): Piece | undefined {
  const piece = pieces[at + step]
  return isLine(piece) && dateAlone(piece.text) ? pieces[at + step * 2] : piece
}

function isProse({ text }: Line): boolean {
  return /[.!?](\s|$)/.test(text) && !isSourceLine(text) && !isStoryLabel(text)
}

function closesStory({ text, runs, list }: Line): boolean {
  return !list?.ordered && (endsSentence(text) || isSourceLine(text) || isOnlyLink(runs.slice(-1)))
}
