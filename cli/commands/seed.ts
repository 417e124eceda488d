import { plural } from '../../client/shared/plural.ts'
import { clearDemoRows, type DemoCounts, seedDemoRows } from '../../server/services/demo/seed.ts'
import type { Invocation } from '../invocation.ts'

export async function seed(
  { print, withContext }: Invocation,
  options: DemoCounts & { clear?: boolean },
): Promise<void> {
  const counts = options.clear
    ? await withContext(clearDemoRows)
    : await withContext((context) => seedDemoRows(context, options), { create: true })
  const rows = `${plural(counts.subscribers, 'demo subscriber')} and ${plural(counts.submissions, 'demo enquiry', 'demo enquiries')}`
  print(counts, options.clear ? `Removed ${rows}.` : `The database holds ${rows}.`)
}
