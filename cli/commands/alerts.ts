import { clearAlerts, listAlerts } from '../../server/services/alerts.ts'
import type { Invocation } from '../invocation.ts'
import { table } from '../output.ts'

export function alerts({ print, withContext }: Invocation, { clear }: { clear?: boolean }): Promise<void> {
  return withContext(async (context) => {
    const found = await listAlerts(context)
    const rows = found.map(({ last_at, count, message }) => [last_at, count, message])
    print(found, found.length > 0 ? table([['LAST', 'TIMES', 'ALERT'], ...rows]) : 'There are no alerts.')
    if (clear) await clearAlerts(context)
  })
}
