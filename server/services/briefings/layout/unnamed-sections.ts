import { type BodyText, compareRanks, isHeading, rankOf } from './headings.ts'
import { isLine, type Line } from './lines.ts'
import type { Part } from './parts.ts'
import { wordCount } from './runs.ts'
import { couldBeTitle } from './story-starts.ts'
import { isAside, isTechnicalTopic } from './vocabulary.ts'

const shortestHeadline = 5

/**
 * In a document that is known to be a briefing, a missing section may be there under a name of the analyst's own, or
 * under none. What it holds gives it away. The first part is the opening, less its title.
 */
export function withUnnamedSections(parts: Part[], body: BodyText): Part[] {
  const [opening, ...others] = parts
  const lacks = (kind: Part['kind']): boolean => others.every((part) => part.kind !== kind)
  if (!opening || others.length === 0) return parts

  const isTechnical = (part: Part): boolean => {
    const headings = headingsIn(part, body)
    return headings.filter(({ text }) => isTechnicalTopic(text)).length * 2 >= Math.max(headings.length, 1)
  }
  const named = others.map((part): Part => {
    if (part.kind !== 'text') return part
    if (lacks('technical_intelligence') && isTechnical(part)) return { ...part, kind: 'technical_intelligence' }
    return lacks('headlines') && headlinesIn(part, body).length > 1 ? { ...part, kind: 'headlines' } : part
  })
  const isFound = named.some(({ kind }) => kind === 'headlines')
  return [...(isFound ? [opening] : cutAtStories(opening, body)), ...named]
}

function headingsIn({ pieces }: Part, body: BodyText): Line[] {
  return pieces.filter(isLine).filter((line) => isHeading(line, body) && !isAside(line.text))
}

function headlinesIn(part: Part, body: BodyText): Line[] {
  return headingsIn(part, body).filter((line) => {
    const next = part.pieces[part.pieces.indexOf(line) + 1]
    return couldBeTitle(line) && wordCount(line.text) >= shortestHeadline && isLine(next) && !isHeading(next, body)
  })
}

function cutAtStories(opening: Part, body: BodyText): Part[] {
  const headlines = headlinesIn(opening, body)
  const [first] = headlines
  if (!first) return [opening]
  const level = rankOf(first, body)
  const above = headingsIn(opening, body).filter((line) => opening.pieces.indexOf(line) < opening.pieces.indexOf(first))
  const heading = above.findLast((line) => compareRanks(rankOf(line, body), level) > 0) ?? null
  if (headlines.length < 2 && !heading?.outline) return [opening]

  const start = opening.pieces.indexOf(heading ?? first)
  return [
    { ...opening, pieces: opening.pieces.slice(0, start) },
    { kind: 'headlines', heading, pieces: opening.pieces.slice(heading ? start + 1 : start) },
  ]
}
