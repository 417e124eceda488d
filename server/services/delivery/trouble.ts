import { minute } from '../../../client/shared/durations.ts'
import type { Context } from '../../context.ts'
import { raiseAlert } from '../alerts.ts'
import { readLease } from '../queue/lease.ts'
import type { Attempt } from './settle.ts'

/** Keeps the reason why the relay is taking no mail where every process can read it. Any other answer clears it. */
export async function noteTrouble(context: Context, attempts: Attempt[]): Promise<void> {
  const [first] = attempts
  if (!first) return
  const lease = context.db.updateTable('sender_lease')

  if (attempts.some(({ outcome }) => outcome.kind !== 'relay_busy')) {
    await lease.set({ trouble: null, trouble_since: null }).where('trouble', 'is not', null).execute()
    return
  }
  const since = (await readLease(context)).trouble_since ?? first.startedAt
  await lease.set({ trouble: first.outcome.detail, trouble_since: since }).execute()
  if (context.clock.now() - since > minute) {
    await raiseAlert(context, 'relay_down', `Mail is waiting. ${first.outcome.detail}`)
  }
}
