import type { Briefing } from '../../../client/shared/briefing.ts'
import { refang } from '../../../client/shared/indicators.ts'
import { plural } from '../../../client/shared/plural.ts'
import type { Findings } from './find.ts'
import type { Firm } from './harmless.ts'

const liveWarningEnd = 'defanged and unlinked for readers'
const mostNamed = 3

/** The finder holds the public suffix list, so it is loaded when it is first needed. */
export async function findingsOf(firm: Firm, briefing: Pick<Briefing, 'title' | 'sections'>): Promise<Findings> {
  const { findIndicators } = await import('./find.ts')
  return findIndicators(briefing, firm)
}

/** A briefing is stored with its indicators, so that readers get the very list that the editor saw. */
export async function withIndicators(firm: Firm, briefing: Briefing): Promise<Briefing> {
  return briefing.indicators ? briefing : { ...briefing, indicators: (await findingsOf(firm, briefing)).indicators }
}

export function liveValueWarnings({ indicators = [] }: Pick<Briefing, 'indicators'>): string[] {
  const values = indicators.filter(({ was_live }) => was_live).map(({ value }) => value)
  if (values.length === 0) return []
  const named = values.slice(0, mostNamed).join(', ') + (values.length > mostNamed ? ' and others' : '')
  const verb = values.length === 1 ? 'was left live, and is' : 'were left live, and are'
  return [`${plural(values.length, 'indicator')} ${verb} ${liveWarningEnd}: ${named}.`]
}

export function isLiveValueWarning(warning: string): boolean {
  return warning.includes(liveWarningEnd)
}

/** The briefing with these of its indicators kept out of the files. The values may be real or defanged. */
export function withUnticked(briefing: Briefing, values: string[] | undefined): Briefing {
  if (!values) return briefing
  const wanted = new Set(values.map(refang))
  const found = briefing.indicators?.map(({ value }) => value) ?? []
  return { ...briefing, unticked: found.filter((value) => wanted.has(refang(value))).sort() }
}
