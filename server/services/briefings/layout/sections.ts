import { plainText, type SectionKind } from '../../../../client/shared/briefing.ts'
import { dateAlone, dateBeside } from '../../../documents/dated.ts'
import {
  asBodyText,
  bodyLevel,
  isBulleted,
  isHeading,
  isLine,
  type Line,
  type Piece,
} from '../../../documents/lines.ts'
import { splitLeadIn, wordCount } from '../../../documents/runs.ts'
import { isOnlyMarking } from '../../../documents/tlp.ts'
import { couldBeTitle, readsAsHeadline } from './story-starts.ts'
import {
  isAside,
  isClosingHeading,
  isSectionName,
  isStoryLabel,
  isTechnicalTopic,
  type SectionName,
  sectionNamed,
} from './vocabulary.ts'

/** A stretch of the document that becomes one section. */
export interface Part {
  kind: SectionKind
  heading: Line | null
  pieces: Piece[]
}

/** A line that reads like the name of a section. It may yet be a title, a category or a label in a story. */
interface Name extends SectionName {
  at: number
  line: Line
}

const numberedStory = /^(headline|(top )?story) #?\d+\W+\w/i

/** Cuts a document at its section headings. The first part is whatever comes before them. */
export function partsOf(typed: Piece[]): Part[] {
  const pieces = withRunInSectionsApart(typed)
  const names = namesIn(pieces)
  const level = sectionLevel(names)
  let part: Part = { kind: 'text', heading: null, pieces: level ? [] : pieces }
  if (!level) return [part]

  const sure = new Map(sureSections(names, level).map(({ at, kind }) => [at, kind]))
  const found = new Set<SectionKind>(sure.values())
  const lastSure = Math.max(...sure.keys())
  const byPlace = new Map(names.map((name) => [name.at, name]))
  const innerLevels = [...sure.keys()].flatMap((at) => {
    const first = pieces.slice(at + 1, at + 3).find((piece) => !isLine(piece) || !dateAlone(piece.text))
    return isLine(first) && isHeading(first) && !sure.has(at + 1) ? [first.level] : []
  })

  /** Any other heading starts a section only if it is at their level, and above the headings inside them. */
  const kindStartedBy = (line: Line, at: number): SectionKind | null => {
    if (!isHeading(line) || isBulleted(line) || line.boxed) return null
    const name = byPlace.get(at)
    const isPeer = line.level <= (part.heading?.level ?? level.level)
    const isDistinct = isPeer && innerLevels.every((inner) => line.level < inner)
    const isProven = isDistinct && (line.isProminent || (line.level === level.level && innerLevels.length > 0))
    if (name && isPeer && line.level === level.level && !found.has(name.kind)) {
      // The less a name says, the more its level must.
      const needsProof = name.certainty === 'faint' || name.kind === part.kind
      const isBorneOut = needsProof ? isProven : isDistinct || !isTechnicalTopic(line.text)
      if (isBorneOut && (part.pieces.length > 0 || (at === 0 && !needsProof))) return name.kind
    }
    if (!part.heading) return null
    if (isClosingHeading(line.text) && at > lastSure && (isPeer || !line.outline)) return 'text'
    // A headline may be set too high, by a slip or because it was pasted.
    const next = pieces[at + 1]
    const isHeadline = !name && !line.shaded && readsAsHeadline(line.text) && isLine(next) && !isHeading(next)
    if (!isProven || (part.kind === 'headlines' && isHeadline)) return null
    return name?.certainty === 'likely' ? name.kind : 'text'
  }

  const parts = [part]
  for (const [at, piece] of pieces.entries()) {
    const kind = isLine(piece) && (sure.get(at) ?? kindStartedBy(piece, at))
    if (kind) {
      part = { kind, heading: piece, pieces: [] }
      parts.push(part)
    } else part.pieces.push(piece)
  }
  return parts.map(outdented)
}

/** "**Other news:** …" starts a section, if other sections do the same. One alone is a label in a story. */
function withRunInSectionsApart(pieces: Piece[]): Piece[] {
  const splits = pieces.map((piece) => {
    const split = isLine(piece) && !piece.list ? splitLeadIn(piece.runs) : null
    return split && isSectionName(plainText(split.lead)) ? split : null
  })
  const kinds = new Set(splits.flatMap((split) => (split ? [sectionNamed(plainText(split.lead))?.kind] : [])))
  if (kinds.size < 2) return pieces
  return pieces.flatMap((piece, at) => {
    const split = splits[at]
    return split && isLine(piece) ? [asBodyText(piece, split.lead), asBodyText(piece, split.rest)] : [piece]
  })
}

/** Where the whole briefing is one list, a section's items start a level down. */
function outdented(part: Part): Part {
  const lists = part.pieces.filter(isLine).flatMap(({ list }) => list ?? [])
  if (!part.heading?.list || lists.some(({ level }) => level === 0)) return part
  const raised = (line: Line): Line => ({ ...line, list: line.list && { ...line.list, level: line.list.level - 1 } })
  return { ...part, pieces: part.pieces.map((piece) => (isLine(piece) ? raised(piece) : piece)) }
}

function namesIn(pieces: Piece[]): Name[] {
  const names = pieces.flatMap((line, at): Name[] => {
    if (!isLine(line) || line.text.length > 110 || numberedStory.test(line.text)) return []
    const words = plainText(dateBeside(line.runs)?.rest ?? line.runs)
    const name = (isHeading(line) || isSectionName(words)) && sectionNamed(words)
    const next = pieces[at + 1]
    const isListed =
      isBulleted(line) && !isHeading(line) && !(line.list?.level === 0 && isLine(next) && next.list?.level === 1)
    const isPointer = !line.outline && (isListed || line.runs.some(({ href }) => href))
    return name && !isPointer ? [{ ...name, at, line }] : []
  })
  return names.slice(names[0] && isTitle(names[0], names[1], pieces) ? 1 : 0)
}

/** A document may be called "Security News Roundup". Then it has no stories of its own before the first section. */
function isTitle({ at, line, kind }: Name, next: Name | undefined, pieces: Piece[]): boolean {
  const isLabel = (piece: Piece): boolean =>
    isLine(piece) && (dateAlone(piece.text) !== null || isOnlyMarking(piece.text))
  if (line.role === 'title' && next) return true
  if (next?.certainty !== 'sure' || pieces.slice(0, at).some((piece) => isLine(piece) && !isLabel(piece))) return false
  const between = pieces.slice(at + 1, next.at)
  if (between.some((piece) => isHeading(piece) || isBulleted(piece))) return false
  return between.every(isLabel) || next.kind === kind || (line.isProminent && line.level < next.line.level)
}

/** A line at the level that most kinds of name share, and of two the higher. Null if the document is no briefing. */
function sectionLevel(names: Name[]): Line | null {
  const likely = names.filter(({ certainty }) => certainty !== 'faint')
  const sure = names.filter(({ certainty }) => certainty === 'sure')
  const kindsAt = ({ level }: Line, among = likely): number =>
    new Set(among.filter(({ line }) => line.level === level).map(({ kind }) => kind)).size
  const [line] = [...new Map((sure.length > 0 ? sure : likely).map(({ line }) => [line.level, line])).values()].sort(
    (a, b) => Number(isHeading(b)) - Number(isHeading(a)) || kindsAt(b) - kindsAt(a) || a.level - b.level,
  )
  // Any report may have a heading such as "Highlights" or "Technical details", so it takes more to make it a briefing.
  const kindsNeeded = sure.length === 0 ? 3 : sure.every(({ line }) => isStoryLabel(line.text)) ? 2 : 0
  return line && kindsAt(line, sure.length === 0 ? names : likely) >= kindsNeeded ? line : null
}

/** The unmistakable names that do start a section. One at another level counts where nothing else can be that section. */
function sureSections(names: Name[], model: Line): Name[] {
  const sure = withoutOverview(names.filter(({ certainty }) => certainty === 'sure'))
  return sure.filter((name, index) => {
    const { at, kind, line } = name
    const previous = sure[index - 1]
    if (previous?.kind === kind && previous.at === at - 1) return false
    const isRival = (other: Name): boolean =>
      other !== name && other.kind === kind && other.line.level <= Math.max(line.level, model.level)
    if (line.level !== model.level)
      return (line.outline ?? 0) <= (model.outline ?? bodyLevel) + 1 && !sure.some(isRival)
    // "Technical details" under a headline is part of its story, if the technical section is elsewhere.
    const isInStory = (): boolean =>
      sure.slice(0, index).findLast(({ line }) => !isStoryLabel(line.text))?.kind === 'headlines'
    return !(kind === 'technical_intelligence' && isStoryLabel(line.text) && isInStory() && sure.some(isRival))
  })
}

/** Names on the first consecutive lines only list what is to come, if they come again. */
function withoutOverview(names: Name[]): Name[] {
  const listed = names.filter(({ at }, index) => at === (names[0]?.at ?? 0) + index)
  if (new Set(listed.map(({ kind }) => kind)).size < 2) return names
  return names.filter((name) => !listed.includes(name) || names.findLast(({ kind }) => kind === name.kind) === name)
}

/**
 * In a document that is known to be a briefing, a missing section may be there under a name of the analyst's own, or
 * under none. What it holds gives it away. The first part is the opening, less its title.
 */
export function withUnnamedSections(parts: Part[]): Part[] {
  const [opening, ...others] = parts
  if (!opening || others.length === 0) return parts
  const lacks = (kind: SectionKind): boolean => others.every((part) => part.kind !== kind)
  const headingsIn = ({ pieces }: Part): Line[] =>
    pieces.filter(isLine).filter((line) => isHeading(line) && !isAside(line.text))
  const headlinesIn = ({ pieces }: Part): Line[] =>
    pieces.filter(
      (line, at): line is Line =>
        couldBeTitle(line) &&
        isHeading(line) &&
        wordCount(line.text) > 4 &&
        isLine(pieces[at + 1]) &&
        !isHeading(pieces[at + 1]),
    )

  const named = others.map((part): Part => {
    if (part.kind !== 'text') return part
    const headings = headingsIn(part)
    const isTechnical = headings.filter(({ text }) => isTechnicalTopic(text)).length * 2 >= Math.max(headings.length, 1)
    if (isTechnical && lacks('technical_intelligence')) return { ...part, kind: 'technical_intelligence' }
    return lacks('headlines') && headlinesIn(part).length > 1 ? { ...part, kind: 'headlines' } : part
  })
  const [first, second] = named.some(({ kind }) => kind === 'headlines') ? [] : headlinesIn(opening)
  const above = { ...opening, pieces: opening.pieces.slice(0, first ? opening.pieces.indexOf(first) : 0) }
  const heading = headingsIn(above).findLast(({ level }) => level < (first?.level ?? 0)) ?? null
  if (!first || (!second && !heading?.outline)) return [opening, ...named]
  const start = opening.pieces.indexOf(heading ?? first)
  const stories: Part = { kind: 'headlines', heading, pieces: opening.pieces.slice(heading ? start + 1 : start) }
  return [{ ...opening, pieces: opening.pieces.slice(0, start) }, stories, ...named]
}
