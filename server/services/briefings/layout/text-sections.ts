import type { Group, Section } from '../../../../client/shared/briefing.ts'
import { blocksOf, headingSpans } from '../../../documents/blocks.ts'
import { indicatorHeading } from '../../../documents/labels.ts'
import { isLine, type Line, type Piece } from '../../../documents/lines.ts'
import { headingDepths } from '../../../documents/nesting.ts'
import type { Part } from './sections.ts'
import type { Setting } from './setting.ts'

interface Stretch<Inside> {
  heading: Line | null
  inside: Inside[]
}

/** A part that is none of the three sections, under its own headings: sections, their groups, and then subheadings. */
export function textSections({ heading, pieces }: Part, setting: Setting, isInBriefing: boolean): Section[] {
  const depths = headingDepths(pieces, heading === null)
  const depthOf = (line: Piece): number => {
    // A bold line in a briefing's introduction or sign-off is no rival to its sections.
    const isMinor = isInBriefing && !heading && isLine(line) && !line.isProminent
    return (depths.get(line) ?? Number.NaN) + (isMinor ? 2 : heading ? 1 : 0)
  }
  const sections: Stretch<Stretch<Piece>>[] = [{ heading, inside: [] }]
  for (const piece of pieces) {
    const groups = sections.at(-1)?.inside ?? []
    if (isLine(piece) && depthOf(piece) === 0) sections.push({ heading: piece, inside: [] })
    else if (isLine(piece) && depthOf(piece) === 1) groups.push({ heading: piece, inside: [] })
    else if (groups.length === 0) groups.push({ heading: null, inside: [piece] })
    else groups.at(-1)?.inside.push(piece)
  }

  const named = (line: Line | null): Pick<Group, 'title' | 'number'> => ({
    title: line && headingSpans({ ...line, list: null }, setting),
    ...(line?.list?.ordered && { number: line.marker }),
  })
  return sections
    .filter(({ heading, inside }) => heading || inside.length > 0)
    .map((section) => ({
      kind: 'text',
      ...named(section.heading),
      groups: section.inside.map(({ heading, inside }) => {
        const isIndicatorList = indicatorHeading.test(`${section.heading?.text} ${heading?.text}`)
        const subheadingDepth = (line: Line): number | undefined => (depths.has(line) ? depthOf(line) - 2 : undefined)
        return {
          ...named(heading),
          date: null,
          blocks: blocksOf(inside, { ...setting, isIndicatorList }, { subheadingDepth }),
        }
      }),
    }))
}
