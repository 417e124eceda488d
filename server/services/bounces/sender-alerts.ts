import { hour } from '../../../client/shared/durations.ts'
import type { Context } from '../../context.ts'
import { dismissAlert, findAlerts, raiseAlert } from '../alerts.ts'
import type { Finding } from './report.ts'

const alerts = {
  blocked: {
    kind: 'sender_refused',
    message:
      'Mail came back for a fault of the sender or the message, which counts against no reader. Run "cipher doctor".',
  },
  dropped: {
    kind: 'relay_dropped',
    message: 'The relay dropped mail to an address on its own suppression list. Remove the address there, or here.',
  },
}

/** These bounces cost no reader their subscription, so they go on until an admin mends something. */
export async function alertIfOurFault(context: Context, { kind, email, reason }: Finding): Promise<void> {
  if (kind !== 'blocked' && kind !== 'dropped') return
  await raiseAlert(
    context,
    alerts[kind].kind,
    `${alerts[kind].message} The last, for ${email ?? 'a reader'}: ${reason}`,
  )
}

/** Upkeep: the cause has gone if a later campaign has been out for an hour, and brought no such report. */
export async function dismissMendedSenderAlerts(context: Context): Promise<void> {
  for (const [kind, lastAt] of await findAlerts(context, [alerts.blocked.kind, alerts.dropped.kind])) {
    const clean = await context.db
      .selectFrom('campaigns')
      .select('id')
      .where('status', '=', 'sent')
      .where('due_at', '>', lastAt)
      .where('sent_at', '<', context.clock.now() - hour)
      .executeTakeFirst()
    if (clean) await dismissAlert(context, kind)
  }
}
