import type { Hold } from '../../../client/shared/campaign.ts'
import { longDate } from '../../../client/shared/dates.ts'
import { day } from '../../../client/shared/durations.ts'
import { plural } from '../../../client/shared/plural.ts'
import type { ReadBriefing } from './read.ts'

export function checkDocument({ briefing: { tlp, nba_warning } }: ReadBriefing): Hold[] {
  const holds: Hold[] = []
  if (tlp !== null && tlp !== 'CLEAR') {
    const reason = `The document is marked TLP:${tlp}, and anyone can join a list. Its owner must mark it TLP:CLEAR first.`
    holds.push({ check: 'tlp', reason })
  }
  if (nba_warning.detected) {
    holds.push({ check: 'sports', reason: `The document seems to be about sport (${nba_warning.terms.join(', ')}).` })
  }
  return holds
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
