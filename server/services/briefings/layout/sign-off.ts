import { continuesItem } from '../../../documents/blocks.ts'
import { isSourceLine } from '../../../documents/labels.ts'
import { endsSentence, isHeading, isLine, type Line, type Piece } from '../../../documents/lines.ts'
import { isDefanged } from '../../../documents/links.ts'
import { allWords, isOnlyLink, splitLeadIn } from '../../../documents/runs.ts'
import type { Part } from './sections.ts'

const farewells = [
  '(?:kind |best |warm )?regards|sincerely|(?:very )?respectfully\\W*$|cheers(?! \\w+ \\w)',
  '(?:(?:all the )?best(?: wishes)?|yours(?: \\w+)?|warmly|take care|v/r),',
  '(?:many )?thank(?:s| you)\\b(?! to)|stay (?:safe|secure|vigilant|alert)',
  'until (?:next|tomorrow|monday)|see you|happy (?:holidays|new year|friday|weekend|hunting)|enjoy (?:the|your) ',
  'have an? (?:good|great|safe|\\w+ (?:day|week|weekend)\\b)',
]
const endings = [
  "that(?:['’]s| is) (?:all|it|a wrap)|th(?:at|is) (?:concludes|wraps)",
  '\\W*end(?: of (?:the )?(?:brief|report)|s?\\W*$)|(?:the )?next (?:brief|issue|edition)',
  "we(?: are| will be|['’]re|['’]ll be) (?:off|back|away|closed)",
]
const invitations = [
  'for (?:more|further) (?:information|details),? (?:please )?(?:contact|e-?mail|call|write to) (?:us|our|\\S+@)',
  '(?:any|for|got|have|if you have|send)(?: any| us)? (?:questions|feedback)',
  '(?:questions|feedback)(?:[?,:]| or | and | to (?!the \\w+ \\w)| about this| is welcome)',
  '(?:as always, )?(?:please )?(?:(?:do not|don.t) hesitate to |feel free to )?' +
    '(?:reply to|contact us|get in touch|reach out(?! to (?:your|the vendor|affected))|let us know)',
  'if you (?:need|would like|want) .{1,60}\\b(?:contact|e-?mail|call|reply)\\b',
]
const credits = [
  '(?:duty )?(?:analyst|author|editor): (?:\\S+ ?){1,3}$|(?:prepared|compiled|written|produced|curated|edited) by',
  '[—–-]* ?(?!(?:alert|notify|tell|brief|warn|inform|contact) )(?:the |your )?(?:[\\w-]+ ){1,4}(?:team|desk)$',
]
const smallPrint = [
  "you(?: are|['’]re) receiving|you received this|to unsubscribe|©|copyright(?! [a-z]+ [a-z]+ [a-z]+ [a-z])|disclaimer",
  'this (?:daily |weekly )?(?:brief(?:ing)?|newsletter|bulletin|digest|document|message|e-?mail) (?:is|was|has|may|contains)',
  'this report is (?:based|provided|compiled|intended|for)',
]
const signOff = new RegExp(`^(?:${[farewells, endings, invitations, credits, smallPrint].flat().join('|')})`, 'i')
const longestSignOff = 12

/** Makes the closing words of the last section a part of their own. */
export function withSignOff(parts: Part[], bodySize: number): Part[] {
  const last = parts.at(-1)
  if (!last || last.kind === 'text') return parts
  const start = signOffStart(last, bodySize)
  const closing: Part = { kind: 'text', heading: null, pieces: last.pieces.slice(start) }
  return [...parts.slice(0, -1), { ...last, pieces: last.pieces.slice(0, start) }, closing]
}

function signOffStart({ kind, pieces }: Part, bodySize: number): number {
  const gaps = pieces.slice(1).filter((piece) => isLine(piece) && piece.after === 'gap')
  let start = pieces.length
  for (let at = pieces.length - 1; at > 0 && at >= pieces.length - longestSignOff; at--) {
    const [line, previous] = [pieces[at], pieces[at - 1]]
    if (line?.type === 'picture') continue
    if (!isLine(line) || line.outline || line.role === 'caption' || line.role === 'code' || isContent(line)) break
    const isSignature = /^[–—]|^--/.test(line.marker) && (signOff.test(line.text) || isName(line, previous))
    if (line.list && !isSignature) break
    if (isHeading(previous) && !signOff.test(line.text) && at < pieces.length - 1) continue
    const isSmallPrint = allWords(line.runs, ({ size }) => size <= bodySize - 1.5) && !isSourceLine(line.text)
    const isAfterOnlyGap =
      gaps.length === 1 && gaps[0] === line && at > 2 && endsSentence(line.text) && !line.runs[0]?.bold
    const isSetApart =
      line.after === 'rule' || isAfterOnlyGap || (line.centered && previous?.type !== 'picture') || isSmallPrint
    const isSaid = isSignature || signOff.test(line.text)
    if (isSaid || (!isHeading(previous) && !isHeading(line) && isSetApart)) start = at
    else if (kind !== 'headlines' && !isHeading(line) && endsItems(pieces, at)) start = at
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
  if (previous.list) return !continuesItem(line, previous) && !previous.outline && !isOnlyLink(line.runs)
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
