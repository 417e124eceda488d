import type { SectionKind } from '../../../../client/shared/briefing.ts'
import { dateAlone } from './dated.ts'
import { type BodyText, compareLevels, compareRanks, isHeading, type Rank, rankOf } from './headings.ts'
import { isBulleted, isLine, type Line, type Piece } from './lines.ts'
import { wordCount } from './runs.ts'
import { kindsOf, type Name, namesIn, sectionLevel, sureSections } from './section-names.ts'
import { readsAsHeadline } from './stray-headlines.ts'
import { isClosingHeading, isExtraSection, isTechnicalTopic } from './vocabulary.ts'

/** A stretch of the document that becomes one section. */
export interface Part {
  kind: SectionKind
  heading: Line | null
  pieces: Piece[]
}

/** What the unmistakable section headings tell about the others. */
interface Outline {
  body: BodyText
  level: Rank
  found: Set<SectionKind>
  lastSectionAt: number
  /** How the first heading inside each section is set. */
  inner: Rank[]
}

/** Cuts a document at its section headings. The first part is whatever comes before them. */
export function partsOf(pieces: Piece[], body: BodyText): Part[] {
  const names = namesIn(pieces, body)
  const level = sectionLevel(names, body)
  if (!level) return [{ kind: 'text', heading: null, pieces }]

  const sure = sureSections(names, level, body)
  const sureKinds = new Map(sure.map(({ at, kind }) => [at, kind]))
  const otherNames = new Map(names.map((name) => [name.at, name]))
  const inner = sure.flatMap(({ at }) => {
    const first = pieces.slice(at + 1, at + 3).find((piece) => !isLine(piece) || !dateAlone(piece.text))
    return isLine(first) && isHeading(first, body) && !sureKinds.has(at + 1) ? [rankOf(first, body)] : []
  })
  const outline = { body, level, inner, found: kindsOf(sure), lastSectionAt: sure.at(-1)?.at ?? 0 }

  let part: Part = { kind: 'text', heading: null, pieces: [] }
  const parts = [part]
  for (const [at, piece] of pieces.entries()) {
    const kind = isLine(piece) && (sureKinds.get(at) ?? kindStartedBy(piece, at, otherNames.get(at), part, outline))
    if (kind) {
      part = { kind, heading: piece, pieces: [] }
      parts.push(part)
    } else part.pieces.push(piece)
  }
  return parts.map(outdented)
}

/** Where the whole briefing is one list, a section's items start a level down. */
function outdented(part: Part): Part {
  const lists = part.pieces.filter(isLine).flatMap(({ list }) => list ?? [])
  if (!part.heading?.list || lists.some(({ level }) => level === 0)) return part
  const raised = (line: Line): Line => ({ ...line, list: line.list && { ...line.list, level: line.list.level - 1 } })
  return { ...part, pieces: part.pieces.map((piece) => (isLine(piece) ? raised(piece) : piece)) }
}

/** Any other heading starts a section only if it is set like one, and unlike the headings inside them. */
function kindStartedBy(
  line: Line,
  at: number,
  name: Name | undefined,
  current: Part,
  outline: Outline,
): SectionKind | null {
  const { body, level, inner, found } = outline
  if (!isHeading(line, body) || isBulleted(line) || line.boxed) return null
  const rank = rankOf(line, body)
  const isPeer = compareRanks(rank, current.heading ? rankOf(current.heading, body) : level) >= 0
  const isDistinct = inner.every((other) => compareRanks(rank, other) > 0)
  // Capitals are no proof, since a category may be an acronym.
  const isProven = isDistinct && (line.shaded || [...inner, bodyRank(body)].every((other) => outranks(rank, other)))
  const isAlike = isDistinct && inner.length > 0 && compareRanks(rank, level) === 0

  if (name && isPeer && compareLevels(rank, level) === 0 && !found.has(name.kind)) {
    // The less a name says, the more its look must.
    const needsProof = name.certainty === 'faint' || name.kind === current.kind
    const isNamedInFull = name.kind !== current.kind && wordCount(line.text) > 1
    const isBorneOut = needsProof ? isProven || (isAlike && isNamedInFull) : isDistinct || !isTechnicalTopic(line.text)
    if (isBorneOut && (current.pieces.length > 0 || (at === 0 && !needsProof))) return name.kind
  }
  if (!current.heading) return null
  if (isClosingHeading(line.text) && at > outline.lastSectionAt && (isPeer || !line.outline)) return 'text'
  if (isAlike && !line.text.endsWith(':') && isExtraSection(line.text)) return 'text'
  if (!isPeer || !isProven) return null
  // A headline may be set too large, by a slip or because it was pasted.
  if (current.kind === 'headlines' && !name && !line.shaded && readsAsHeadline(line.text)) return null
  return name?.certainty === 'likely' ? name.kind : 'text'
}

function bodyRank({ size }: BodyText): Rank {
  return { outline: null, size, marks: 0 }
}

function outranks(a: Rank, b: Rank): boolean {
  return compareLevels(a, b) > 0 || (a.outline !== null && b.outline === null)
}
