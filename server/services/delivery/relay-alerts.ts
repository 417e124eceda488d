import type { Context } from '../../context.ts'
import { dismissAlert, findAlerts, raiseAlert } from '../alerts.ts'
import { readLease } from '../queue/lease.ts'

/** `relay_down`: it takes no mail at all. `relay_blocked`: it refuses mail that has no campaign to be paused. */
type WaitingAlert = 'relay_down' | 'relay_blocked'

export function alertMailIsWaiting(context: Context, kind: WaitingAlert, detail: string): Promise<void> {
  return raiseAlert(context, kind, `Mail is waiting. ${detail}`)
}

export function alertRelayIsSilent(context: Context): Promise<void> {
  const message =
    'The relay took a message over a minute ago, and has not answered. Other mail may be waiting behind it.'
  return raiseAlert(context, 'relay_silent', message)
}

/** Takes back each of these alerts whose mail has gone, or been given up. */
export async function dismissSettledAlerts(context: Context, hasRelayAnswered = false): Promise<void> {
  const standing = await findAlerts(context, ['relay_down', 'relay_blocked', 'relay_silent'])
  if (standing.has('relay_silent') && hasRelayAnswered) await dismissAlert(context, 'relay_silent')
  if (standing.has('relay_blocked') && !(await isSingleMailWaiting(context)))
    await dismissAlert(context, 'relay_blocked')
  if (standing.has('relay_down') && !(await isMailWaitingForRelay(context))) await dismissAlert(context, 'relay_down')
}

async function isSingleMailWaiting({ db }: Context): Promise<boolean> {
  const turnedAway = db
    .selectFrom('mails')
    .select('id')
    .where('campaign_id', 'is', null)
    .where('status', 'in', ['waiting', 'sending'])
    .where('is_held', '=', 0)
    .where('detail', 'is not', null)
  return (await turnedAway.limit(1).executeTakeFirst()) !== undefined
}

async function isMailWaitingForRelay(context: Context): Promise<boolean> {
  if ((await readLease(context)).trouble === null) return false
  const sending = context.db.selectFrom('campaigns').select('id').where('status', '=', 'sending').limit(1)
  return (await sending.executeTakeFirst()) !== undefined || isSingleMailWaiting(context)
}
