import { type Briefing, type Group, plainText, type Section } from '../../../../client/shared/briefing.ts'
import type { DateOrder } from '../../../config.ts'
import { blocksOf, headingAsTyped } from './blocks.ts'
import { categoriesOf, isIntroduction } from './categories.ts'
import { withoutContents } from './contents.ts'
import { type Content, paragraphsIn, type WordDocument } from './document.ts'
import { marginsSection, notesSection } from './end-matter.ts'
import { flatten } from './flatten.ts'
import { bodyTextOf, endsSentence, isHeading, titleRuns } from './headings.ts'
import { isLine, type Line, type Piece } from './lines.ts'
import { withoutTypewriterFont } from './listings.ts'
import { withMarkdownApplied } from './markdown.ts'
import { mastheadOf, textsOf } from './masthead.ts'
import { type Part, partsOf } from './parts.ts'
import type { Setting } from './setting.ts'
import { signOffStart } from './sign-off.ts'
import { asMeant } from './slips.ts'
import { indicatorsIn, spansOf } from './spans.ts'
import { findSports } from './sports.ts'
import { storiesOf } from './stories.ts'
import { findTlp } from './tlp.ts'
import { withUnnamedSections } from './unnamed-sections.ts'
import { viewOf } from './view.ts'

const noSections = 'No Headlines, Other News or Technical Intelligence section was recognised.'
const titleBlockLength = 8

export function briefingOf(document: WordDocument, order: DateOrder | null): Briefing {
  const warnings = new Set(document.warnings)
  const typed = withoutContents(flatten(withMarkdownApplied(withoutTypewriterFont(document.body))), warnings)
  const body = bodyTextOf(typed)
  const pieces = asMeant(typed, body)
  const margins = flatten(document.margins)
  const texts = linesIn([...document.body, ...document.notes.flat(), ...document.margins])
  const setting: Setting = {
    order,
    today: null,
    warnings,
    body,
    indicators: new Set(texts.flatMap(indicatorsIn)),
  }

  const [opening, ...parts] = partsOf(pieces, body)
  const headings = parts.map(({ heading }) => heading?.text ?? '')
  const { title, date, rest } = mastheadOf(opening?.pieces ?? [], [...textsOf(margins), ...headings], setting)
  setting.today = date
  if (parts.length === 0) warnings.add(noSections)

  const sections = [
    ...withSignOff(withUnnamedSections([{ kind: 'text', heading: null, pieces: rest }, ...parts], body), setting)
      .filter(({ heading, pieces }) => heading || pieces.length > 0)
      .flatMap((part) => withIntroductionApart(sectionOf(part, setting))),
    ...notesSection(document.notes, setting),
    ...marginsSection(document.margins, textsOf(pieces), setting),
  ]
  const marking = findTlp(
    [...texts, ...textsOf(pieces.filter((piece) => !isLine(piece)))],
    textsOf([...margins, ...flatten(document.unusedMargins), ...titleBlockOf(opening?.pieces ?? [])]),
  )
  return {
    title,
    date,
    ...viewOf(sections),
    tlp: marking.tlp,
    nba_warning: findSports(texts.join('\n')),
    warnings: [...warnings, ...marking.warnings],
    sections,
  }
}

function linesIn(content: Content[]): string[] {
  return paragraphsIn(content).map(({ runs }) => plainText(runs))
}

/** The short lines and small tables at the top, as opposed to the sentences of an introduction. */
function titleBlockOf(opening: Piece[]): Piece[] {
  const isProse = (line: Line): boolean =>
    line.text.length > 160 || (endsSentence(line.text) && !/^this /i.test(line.text))
  return opening.slice(0, titleBlockLength).filter((piece) => !isLine(piece) || !isProse(piece))
}

function withSignOff(parts: Part[], { body }: Setting): Part[] {
  const last = parts.at(-1)
  if (!last || last.kind === 'text') return parts
  const start = signOffStart(last, body)
  const signOff: Part = { kind: 'text', heading: null, pieces: last.pieces.slice(start) }
  return [...parts.slice(0, -1), { ...last, pieces: last.pieces.slice(0, start) }, signOff]
}

function sectionOf(part: Part, setting: Setting): Section {
  const { kind, heading } = part
  const title = heading && spansOf(kind === 'text' ? headingAsTyped(heading) : titleRuns(heading.runs), setting)
  return { kind, title, groups: groupsOf(part, setting) }
}

/** As text, under the section's heading, an introduction reaches the mail without being counted as an item. */
function withIntroductionApart(section: Section): Section[] {
  const [first, ...groups] = section.groups
  if (section.kind === 'headlines' || !first || !isIntroduction(first, groups)) return [section]
  return [
    { kind: 'text', title: section.title, groups: [first] },
    { kind: section.kind, title: null, groups },
  ]
}

function groupsOf({ kind, heading, pieces }: Part, setting: Setting): Group[] {
  if (kind === 'headlines') return storiesOf(pieces, setting)
  if (kind !== 'text') return categoriesOf(pieces, heading, setting)
  const isSubheading = (line: Line): boolean =>
    isHeading(line, setting.body) && (line.outline !== null || (!line.list && line !== pieces.at(-1)))
  return [{ title: null, date: null, blocks: blocksOf(pieces, setting, isSubheading) }]
}
