import { plainText } from '../../../../client/shared/briefing.ts'
import { type BodyText, endsSentence, isHeading, rankOf } from './headings.ts'
import { isLine, type Line, type Piece, withRuns } from './lines.ts'
import { joinRuns, splitLeadIn } from './runs.ts'
import { withTypedTables } from './typed-tables.ts'
import { isSectionName, sectionNamed } from './vocabulary.ts'

const shortestWrappedLine = 35

/** Puts right where what was typed is not what was meant. */
export function asMeant(pieces: Piece[], body: BodyText): Piece[] {
  const restyled = pieces.map((piece) =>
    isLine(piece) && isBodyText(piece, body) ? { ...piece, outline: null } : piece,
  )
  return withSectionsApart(unwrapped(withTypedTables(restyled), body))
}

/** A paragraph that took on the heading style above it, and was then made to look plain by hand. */
function isBodyText(line: Line, body: BodyText): boolean {
  if (!line.outline || !endsSentence(line.text)) return false
  const { marks, size } = rankOf(line, body)
  return marks === 0 && size <= body.size
}

/** Text from a PDF or a plain mail has a paragraph for each printed line. */
function unwrapped(pieces: Piece[], body: BodyText): Piece[] {
  const joined: Piece[] = []
  for (const piece of pieces) {
    const last = joined.at(-1)
    if (isLine(piece) && isLine(last) && runsOn(last, piece) && !isHeading(last, body)) {
      joined[joined.length - 1] = withRuns(last, joinRuns([last.runs, piece.runs], ' '))
    } else joined.push(piece)
  }
  return joined
}

function runsOn({ text }: Line, next: Line): boolean {
  if (next.list || next.outline || next.after !== 'paragraph' || text.length < shortestWrappedLine) return false
  return /^\p{Ll}+(?:[ ,]|\.$)/u.test(next.text) && / [\p{L}\d-]+,?$/u.test(text.slice(-40))
}

/** "**Other news:** …" starts a section, if other sections do the same. One alone is a label in a story. */
function withSectionsApart(pieces: Piece[]): Piece[] {
  const splits = pieces.map((piece) => {
    const split = isLine(piece) && !piece.list ? splitLeadIn(piece.runs) : null
    return split && isSectionName(plainText(split.lead)) ? split : null
  })
  const kinds = new Set(splits.flatMap((split) => (split ? [sectionNamed(plainText(split.lead))?.kind] : [])))
  if (kinds.size < 2) return pieces
  return pieces.flatMap((piece, at) => {
    const split = splits[at]
    return split && isLine(piece)
      ? [withRuns(piece, split.lead), withRuns({ ...piece, outline: null }, split.rest)]
      : [piece]
  })
}
