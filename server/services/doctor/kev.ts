import { longDate } from '../../../client/shared/dates.ts'
import { day } from '../../../client/shared/durations.ts'
import { plural } from '../../../client/shared/plural.ts'
import type { Context } from '../../context.ts'
import { findCatalogue } from '../kev/catalogue.ts'
import { ok, type Verdict, warning } from './finding.ts'

const mostDaysUnloaded = 7
/** CISA adds to it in most weeks, but can be quiet over a holiday. */
const mostDaysOld = 21

/** A site that has never loaded the catalogue is not told about it. */
export async function checkKev(context: Context): Promise<Verdict[]> {
  const catalogue = await findCatalogue(context)
  if (!catalogue) return []
  const daysSince = (time: number): number => Math.max(0, Math.floor((context.clock.now() - time) / day))
  const unloaded = daysSince(catalogue.loaded_at)
  const loaded = unloaded === 0 ? 'in the last day' : `${plural(unloaded, 'day')} ago`
  const facts = `is of ${longDate(catalogue.released_on)}, and was loaded ${loaded}.`
  if (unloaded <= mostDaysUnloaded && daysSince(Date.parse(catalogue.released_on)) <= mostDaysOld) {
    return [ok(`The KEV catalogue ${facts}`)]
  }
  return [warning(`The KEV catalogue is stale: it ${facts}`, 'Run "cipher kev update", and have cron do so every day.')]
}
