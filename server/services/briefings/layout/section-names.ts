import { plainText } from '../../../../client/shared/briefing.ts'
import { dateAlone, dateBeside } from './dated.ts'
import { type BodyText, compareLevels, compareRanks, isHeading, type Rank, rankOf } from './headings.ts'
import { isBulleted, isLine, type Piece } from './lines.ts'
import { isOnlyMarking } from './tlp.ts'
import { type BriefingKind, isSectionName, isStoryLabel, type SectionName, sectionNamed } from './vocabulary.ts'

/** A line that reads like the name of a section. It may yet be a title, a category or a pointer to one. */
export interface Name extends SectionName {
  at: number
  rank: Rank
  /** It could also be a label inside a story. */
  isLabel: boolean
}

const numberedStory = /^(headline|(top )?story) #?\d+\W+\w/i

export function namesIn(pieces: Piece[], body: BodyText): Name[] {
  const names = pieces.flatMap((line, at): Name[] => {
    if (!isLine(line) || line.text.length > 110 || numberedStory.test(line.text)) return []
    const words = plainText(dateBeside(line.runs)?.rest ?? line.runs)
    const standsOut = isHeading(line, body)
    const name = (standsOut || isSectionName(words)) && sectionNamed(words)
    if (!name) return []
    const next = pieces[at + 1]
    const headsList = line.list?.level === 0 && isLine(next) && next.list?.level === 1
    const isListed = isBulleted(line) && !standsOut && !headsList
    const isPointer = !line.outline && (isListed || line.runs.some(({ href }) => href))
    return isPointer ? [] : [{ ...name, at, rank: rankOf(line, body), isLabel: isStoryLabel(line.text) }]
  })
  return names.filter(
    (name, index) => !isStoryPart(name, names) && !(index === 0 && isTitle(name, names[1], pieces, body)),
  )
}

/** "Technical details" under a headline is part of its story, if the technical section is elsewhere. */
function isStoryPart(name: Name, names: Name[]): boolean {
  if (!name.isLabel || name.certainty !== 'sure' || name.kind !== 'technical_intelligence') return false
  const sure = names.filter((other) => other.certainty === 'sure' && other !== name)
  const section = sure.findLast(({ at, isLabel }) => at < name.at && !isLabel)
  const isRival = (other: Name): boolean => other.kind === name.kind && compareRanks(other.rank, name.rank) >= 0
  return section?.kind === 'headlines' && sure.some(isRival)
}

/** A document may be called "Security News Roundup". Then it has no stories of its own before the first section. */
function isTitle(name: Name, next: Name | undefined, pieces: Piece[], body: BodyText): boolean {
  const isLabel = (piece: Piece): boolean =>
    isLine(piece) && (dateAlone(piece.text) !== null || isOnlyMarking(piece.text))
  const line = pieces[name.at]
  if (isLine(line) && line.role === 'title' && next) return true
  if (next?.certainty !== 'sure' || pieces.slice(0, name.at).some((piece) => isLine(piece) && !isLabel(piece)))
    return false
  const between = pieces.slice(name.at + 1, next.at)
  if (between.some((piece) => isHeading(piece, body) || isBulleted(piece))) return false
  return between.every(isLabel) || next.kind === name.kind || compareLevels(name.rank, next.rank) > 0
}

/** How this document sets its section headings: the look that most kinds of name share, and of two the higher. */
export function sectionLevel(names: Name[], body: BodyText): Rank | null {
  const likely = names.filter(({ certainty }) => certainty !== 'faint')
  const sure = names.filter(({ certainty }) => certainty === 'sure')
  const looks = new Map((sure.length > 0 ? sure : likely).map(({ rank }) => [JSON.stringify(rank), rank]))
  const kindsAt = (level: Rank, among = likely): number =>
    kindsOf(among.filter(({ rank }) => compareLevels(rank, level) === 0)).size
  const [level] = [...looks.values()].sort(
    (a, b) => Number(isPlain(a, body)) - Number(isPlain(b, body)) || kindsAt(b) - kindsAt(a) || compareRanks(b, a),
  )
  // Any report may have a heading such as "Highlights" or "Technical details", so it takes more to make it a briefing.
  const kindsNeeded = sure.length === 0 ? 3 : sure.every(({ isLabel }) => isLabel) ? 2 : 0
  return level && kindsAt(level, sure.length === 0 ? names : likely) >= kindsNeeded ? level : null
}

/** The unmistakable names that do start a section. */
export function sureSections(names: Name[], level: Rank, body: BodyText): Name[] {
  const sure = withoutOverview(names.filter(({ certainty }) => certainty === 'sure'))
  const isAtLevel = ({ rank }: Name): boolean =>
    compareLevels(rank, level) === 0 && isPlain(rank, body) === isPlain(level, body)
  const kindsAtLevel = kindsOf(sure.filter(isAtLevel))
  // A heading that was formatted by hand still counts, where nothing else can be that section.
  const isStray = (name: Name): boolean =>
    !kindsAtLevel.has(name.kind) &&
    (name.rank.outline ?? 0) <= (level.outline ?? Infinity) + 1 &&
    !sure.some((other) => other.kind === name.kind && other !== name && compareRanks(other.rank, name.rank) >= 0)

  const sections: Name[] = []
  for (const name of sure) {
    const last = sections.at(-1)
    const isCategory = last?.kind === name.kind && (compareRanks(name.rank, last.rank) < 0 || last.at === name.at - 1)
    const isBelow = (other: Name): boolean => compareRanks(name.rank, other.rank) < 0
    const isOutranked =
      last !== undefined && isBelow(last) && sure.some((other) => other.kind === name.kind && isBelow(other))
    if (!isCategory && !isOutranked && (isAtLevel(name) || isStray(name))) sections.push(name)
  }
  return sections
}

export function kindsOf(names: Name[]): Set<BriefingKind> {
  return new Set(names.map(({ kind }) => kind))
}

function isPlain({ outline, marks, size }: Rank, body: BodyText): boolean {
  return !outline && marks === 0 && size < body.size + 1
}

/** Names on the first consecutive lines only list what is to come, if they come again. */
function withoutOverview(names: Name[]): Name[] {
  const start = names[0]?.at ?? 0
  const listed = names.filter(({ at }, index) => at === start + index)
  if (kindsOf(listed).size < 2) return names
  return names.filter((name) => !listed.includes(name) || names.findLast(({ kind }) => kind === name.kind) === name)
}
