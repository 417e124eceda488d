import { continuesItem } from './blocks.ts'
import { isSignOff } from './closing-words.ts'
import { type BodyText, endsSentence, isHeading } from './headings.ts'
import { isLine, type Line, type Piece } from './lines.ts'
import type { Part } from './parts.ts'
import { allWords, splitLeadIn } from './runs.ts'
import { isDefanged } from './safe-link.ts'
import { isSourceLine } from './vocabulary.ts'

const longestSignOff = 12

/** Where the closing words of the last section start. With none, its length. */
export function signOffStart({ kind, pieces }: Part, body: BodyText): number {
  const gaps = pieces.slice(1).filter((piece) => isLine(piece) && piece.after === 'gap')
  let start = pieces.length
  for (let at = pieces.length - 1; at > 0 && at >= pieces.length - longestSignOff; at--) {
    const [line, previous] = [pieces[at], pieces[at - 1]]
    if (line?.type === 'picture') continue
    if (!isLine(line) || line.outline || line.role === 'caption' || isContent(line)) break
    const isSignature = /^[–—]|^--/.test(line.marker) && (isSignOff(line.text) || isName(line, previous))
    if (line.list && !isSignature) break
    if (isHeading(previous, body) && !isSignOff(line.text) && at < pieces.length - 1) continue
    const isSmallPrint = allWords(line.runs, ({ size }) => size <= body.size - 1.5) && !isSourceLine(line.text)
    const isAfterOnlyGap =
      gaps.length === 1 && gaps[0] === line && at > 2 && endsSentence(line.text) && !line.runs[0]?.bold
    const isSetApart =
      line.after === 'rule' || isAfterOnlyGap || (line.centered && previous?.type !== 'picture') || isSmallPrint
    const isSaid = isSignature || isSignOff(line.text)
    if (isSaid || (!isHeading(previous, body) && !isHeading(line, body) && isSetApart)) start = at
    else if (kind !== 'headlines' && !isHeading(line, body) && endsItems(pieces, at)) start = at
  }
  return start
}

/** "— Sam", as opposed to one more item behind a dash. */
function isName({ text }: Line, previous: Piece | undefined): boolean {
  return /^(\p{Lu}\p{L}+ ?){1,3}$/u.test(text) && isLine(previous) && !previous.list && endsSentence(previous.text)
}

function isContent({ text }: Line): boolean {
  return isDefanged(text) || /\bCVE-\d|\b[\da-f]{32}/i.test(text)
}

/** A plain paragraph after bullets, a table, close-set items or items that all have a lead-in is not one more of them. */
function endsItems(pieces: Piece[], at: number): boolean {
  const [line, previous, earlier] = [pieces[at], pieces[at - 1], pieces[at - 2]]
  if (!isLine(line) || isSourceLine(line.text)) return false
  if (!isLine(previous)) return previous?.type === 'table' && !splitLeadIn(line.runs)
  if (previous.list) return !continuesItem(line, previous) && !previous.outline
  if (isSourceLine(previous.text)) return isLine(earlier) && earlier.list !== null
  const isCategory =
    !endsSentence(line.text) && pieces.slice(at + 1, at + 2).some((next) => isLine(next) && endsSentence(next.text))
  if (
    line.after === 'gap' &&
    !isCategory &&
    previous.after === 'paragraph' &&
    isLine(earlier) &&
    endsSentence(earlier.text)
  )
    return true
  return !splitLeadIn(line.runs) && [previous, earlier].every((item) => isLine(item) && splitLeadIn(item.runs))
}
