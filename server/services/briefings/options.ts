import type { BriefingKind } from '../../../client/shared/briefing.ts'
import type { Config } from '../../config.ts'
import { CipherError } from '../../errors.ts'
import type { ReadBriefing } from './read.ts'
import { redate } from './redate.ts'

/** What the sender says in place of the document. */
export interface Overrides {
  /** YYYY-MM-DD. */
  date?: string
  kind?: BriefingKind
}

/** What the reader says of a daily briefing, and is no fault in an alert. */
const aboutDailies = /^No (Headlines, .* section was recognised|date was found)/

export function withOverrides(config: Config, document: ReadBriefing, overrides: Overrides): ReadBriefing {
  const { date, kind = document.briefing.kind } = overrides
  const dated = date ? redate(document.briefing, date, config.dateOrder) : document.briefing
  if (kind !== 'alert') return { ...document, briefing: { ...dated, ...(kind && { kind }) } }

  if (!dated.title?.trim()) {
    throw new CipherError(
      'invalid_input',
      'An alert needs a title, which is its subject. In Markdown, start with "# Title".',
    )
  }
  if (!dated.sections.some(({ isSmallPrint }) => !isSmallPrint)) {
    throw new CipherError('invalid_input', 'The alert is empty: it has no text under its title.')
  }
  const warnings = dated.warnings.filter((warning) => !aboutDailies.test(warning))
  return { ...document, briefing: { ...dated, kind, warnings } }
}
