import type { Briefing } from '../../../client/shared/briefing.ts'
import type { Hold } from '../../../client/shared/campaign.ts'
import { longDate } from '../../../client/shared/dates.ts'
import { day } from '../../../client/shared/durations.ts'
import { plural } from '../../../client/shared/plural.ts'
import { isStricter, splitMarking } from '../../../client/shared/tlp.ts'

export function checkSports({ nba_warning: { detected, terms } }: Briefing): Hold[] {
  return detected ? [{ check: 'sports', reason: `The document seems to be about sport (${terms.join(', ')}).` }] : []
}

/** A label typed into the subject restricts nothing, though whoever typed it would think so. */
export function checkSubjectMarking({ tlp }: Briefing, chosen = ''): Hold[] {
  const { marking } = splitMarking(chosen.trim())
  if (!isStricter(marking, tlp)) return []
  const reason = `The subject says TLP:${marking}, but the document is not marked so. Mark it, or change the subject.`
  return [{ check: 'tlp', reason }]
}

export function checkAge(date: string | null, today: string, maxAge?: number): Hold[] {
  if (maxAge === undefined) return []
  const hold = (fault: string): Hold[] => [{ check: 'age', reason: `${fault} Give --date, or drop --max-age.` }]
  if (date === null) return hold("The briefing's date is unknown.")

  const age = (Date.parse(today) - Date.parse(date)) / day
  if (age < 0) return hold(`It is dated ${longDate(date)}, which is in the future.`)
  return age > maxAge ? hold(`It is dated ${longDate(date)}, which is ${plural(age, 'day')} ago.`) : []
}

export function checkToday(date: string | null, today: string): Hold[] {
  if (date === null || date === today) return []
  return [{ check: 'age', reason: `It is dated ${longDate(date)}, but --expect-today asks for today's.` }]
}
