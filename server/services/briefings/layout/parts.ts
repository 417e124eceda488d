import { plainText, type SectionKind } from '../../../../client/shared/briefing.ts'
import { dateBeside } from './dated.ts'
import { type BodyText, compareLevels, compareRanks, isHeading, type Rank, rankOf } from './headings.ts'
import { isBulleted, isLine, type Line, type Piece } from './lines.ts'
import { type BriefingKind, isClosingHeading, isStoryLabel, sectionNamed } from './vocabulary.ts'

/** A stretch of the document that becomes one section. */
export interface Part {
  kind: SectionKind
  heading: Line | null
  pieces: Piece[]
}

interface Name {
  at: number
  kind: BriefingKind
  isSure: boolean
  rank: Rank
}

/** Cuts a document at its section headings. The first part is whatever comes before them. */
export function partsOf(pieces: Piece[], body: BodyText): Part[] {
  const names = namesIn(pieces, body)
  const level = sectionLevel(names)
  const sections = level ? chooseSections(names, level) : new Map<number, Name>()
  // Where sections and their headings look alike, only a name can start a section.
  const isFlat = [...sections.values()].some(({ at, rank }) => {
    const next = pieces[at + 1]
    return (
      isLine(next) && !sections.has(at + 1) && isHeading(next, body) && compareLevels(rank, rankOf(next, body)) <= 0
    )
  })
  const looseNames = new Map(names.map((name) => [name.at, name]))

  let part: Part = { kind: 'text', heading: null, pieces: [] }
  const parts = [part]
  const kindStartedBy = (line: Line, at: number): SectionKind | null => {
    const section = sections.get(at)
    if (section) return section.kind
    if (!level || !isHeading(line, body) || isBulleted(line) || line.boxed) return null
    const rank = rankOf(line, body)
    const current = part.heading ? rankOf(part.heading, body) : level
    const isPeer = compareRanks(rank, current) >= 0
    const standsOut = rank.outline !== null || rank.size >= body.size + 1 || (line.shaded && !isFlat)
    const loose = looseNames.get(at)
    const isMissing = loose && !names.some(({ kind, isSure }) => isSure && kind === loose.kind)
    const isNamedPeer = loose && isPeer && compareLevels(rank, level) === 0 && loose.kind !== part.kind
    if (isNamedPeer && isMissing && (!isFlat || !isStoryLabel(line.text))) return loose.kind
    if (!part.heading) return null
    if (isClosingHeading(line.text) && (isPeer || at > Math.max(...sections.keys()))) return 'text'
    if (!isPeer || !standsOut || (isFlat && compareLevels(rank, current) <= 0)) return null
    return loose?.kind === 'technical_intelligence' ? loose.kind : 'text'
  }

  for (const [at, piece] of pieces.entries()) {
    const kind = isLine(piece) && kindStartedBy(piece, at)
    if (kind) {
      part = { kind, heading: piece, pieces: [] }
      parts.push(part)
    } else part.pieces.push(piece)
  }
  return parts
}

function namesIn(pieces: Piece[], body: BodyText): Name[] {
  return pieces.flatMap((line, at) => {
    if (!isLine(line) || line.text.length > 110) return []
    const name = sectionNamed(plainText(dateBeside(line.runs)?.rest ?? line.runs))
    // A plain bullet or link that names a section only points to it.
    const isPointer =
      !line.outline && (line.runs.some(({ href }) => href) || (isBulleted(line) && !isHeading(line, body)))
    return name && !isPointer ? [{ ...name, at, rank: rankOf(line, body) }] : []
  })
}

/** The look that the most kinds of section share. Of two that tie, the higher. */
function sectionLevel(names: Name[]): Rank | null {
  const sure = names.filter(({ isSure }) => isSure)
  const ranks = [...new Map(sure.map(({ rank }) => [JSON.stringify(rank), rank])).values()]
  const kindsAt = (level: Rank): number =>
    new Set(names.filter(({ rank }) => compareLevels(rank, level) === 0).map(({ kind }) => kind)).size
  const standsOut = ({ outline, marks }: Rank): number => Number(outline !== null || marks > 0)
  return ranks.sort((a, b) => standsOut(b) - standsOut(a) || kindsAt(b) - kindsAt(a) || compareRanks(b, a))[0] ?? null
}

/** A name at another level than the rest is a title or a subheading, unless it is the only one of its kind. */
function chooseSections(names: Name[], level: Rank): Map<number, Name> {
  const sure = names.filter(({ isSure }) => isSure)
  const isPlain = ({ outline, marks }: Rank): boolean => !outline && marks === 0
  const isAtLevel = ({ rank }: Name): boolean => compareLevels(rank, level) === 0 && isPlain(rank) === isPlain(level)
  const kindsAtLevel = new Set(sure.filter(isAtLevel).map(({ kind }) => kind))
  const counts = new Map<BriefingKind, number>()
  for (const { kind } of sure) counts.set(kind, (counts.get(kind) ?? 0) + 1)

  const chosen = new Map<number, Name>()
  let last: Name | undefined
  for (const [index, name] of sure.entries()) {
    const isOnlyOne = !kindsAtLevel.has(name.kind) && counts.get(name.kind) === 1
    const isListed = sure[index + 1]?.at === name.at + 1 || sure[index - 1]?.at === name.at - 1
    const comesAgain =
      isListed &&
      sure.findLast(({ kind }) => kind === name.kind) !== name &&
      sure[index + 1]?.kind !== name.kind &&
      !last
    const isCategory = last?.kind === name.kind && (compareRanks(name.rank, last.rank) < 0 || last.at === name.at - 1)
    if (comesAgain || isCategory || !(isAtLevel(name) || isOnlyOne)) continue
    if (!isAtLevel(name) && (name.rank.outline ?? 0) > (level.outline ?? 9) + 1) continue
    chosen.set(name.at, name)
    last = name
  }
  return chosen
}
