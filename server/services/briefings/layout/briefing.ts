import type { Briefing, Section } from '../../../../client/shared/briefing.ts'
import type { DateOrder } from '../../../config.ts'
import { blocksOf } from '../../../documents/blocks.ts'
import { allLines, type Piece } from '../../../documents/lines.ts'
import { marginLines } from '../../../documents/margins.ts'
import type { Outline } from '../../../documents/outline.ts'
import { textsOf } from '../../../documents/tables.ts'
import { categoriesOf, isIntroduction } from './categories.ts'
import { isTheDate, mastheadOf } from './masthead.ts'
import { type Part, partsOf, withUnnamedSections } from './sections.ts'
import { type Setting, titleAndNumber } from './setting.ts'
import { withSignOff } from './sign-off.ts'
import { findSports } from './sports.ts'
import { storiesOf } from './stories.ts'
import { withStoryTablesOpened } from './story-tables.ts'
import { textSections } from './text-sections.ts'
import { viewOf } from './view.ts'

const noSections = 'No Headlines, Other News or Technical Intelligence section was recognised.'

/** Labels the three sections where the outline has them. Everything else keeps its own headings. */
export function briefingOf(outline: Outline, order: DateOrder | null): Briefing {
  const { pieces, notes, margins, warnings, indicators } = outline
  const setting: Setting = { order, today: null, warnings, indicators }
  const [opening, ...named] = partsOf(pieces)
  const headings = named.map(({ heading }) => heading?.text ?? '')
  const { title, date, rest } = mastheadOf(outline, opening?.pieces ?? [], [...textsOf(margins), ...headings], setting)
  setting.today = date
  if (named.length === 0) warnings.add(noSections)

  const parts = withUnnamedSections([{ kind: 'text', heading: null, pieces: rest }, ...named]).map((part) =>
    part.kind === 'text' ? part : { ...part, pieces: withStoryTablesOpened(part.pieces) },
  )
  const said = allLines(outline.title ? [...pieces, outline.title] : pieces)
  const sections = [
    ...withSignOff(parts, outline.bodySize).flatMap((part) =>
      part.kind === 'text' ? textSections(part, setting, named.length > 0) : labelledSections(part, setting),
    ),
    ...smallPrint('Notes', notes, setting),
    ...smallPrint(
      null,
      marginLines(margins, said, (field) => isTheDate(field, setting)),
      setting,
    ),
  ]
  const nba_warning = findSports(
    allLines([...pieces, ...notes, ...margins])
      .map(({ text }) => text)
      .join('\n'),
  )
  return { title, date, ...viewOf(sections), tlp: outline.tlp, nba_warning, warnings: [...warnings], sections }
}

function labelledSections({ kind, heading, pieces }: Part, setting: Setting): Section[] {
  const named = heading ? titleAndNumber(heading.runs, heading.marker, setting) : { title: null }
  const groups = kind === 'headlines' ? storiesOf(pieces, setting) : categoriesOf(pieces, heading, setting)
  const [first, ...others] = groups
  if (kind === 'headlines' || !first || !isIntroduction(first, others)) return [{ kind, ...named, groups }]
  // As text, under the section's heading, an introduction reaches the mail without being counted as an item.
  return [
    { kind: 'text', ...named, groups: [first] },
    { kind, title: null, groups: others },
  ]
}

function smallPrint(title: string | null, pieces: Piece[], setting: Setting): Section[] {
  const groups = [{ title: null, date: null, blocks: blocksOf(pieces, setting) }]
  return pieces.length > 0
    ? [{ kind: 'text', title: title ? [{ text: title }] : null, groups, isSmallPrint: true }]
    : []
}
