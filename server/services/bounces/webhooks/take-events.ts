import { day } from '../../../../client/shared/durations.ts'
import type { WebhookRelay } from '../../../../client/shared/relays.ts'
import type { Context } from '../../../context.ts'
import { jsonOf } from '../../../json.ts'
import { writeInBulk } from '../../../transact.ts'
import { mailNameOf } from '../../queue/mail-name.ts'
import { type Quota, secondsUntilRoom, spendQuota } from '../../quotas.ts'
import { findByAddress } from '../../subscribers/subscriber.ts'
import { actOnReport } from '../act.ts'
import { translateSesNotification } from '../read/amazon-ses.ts'
import type { Report } from '../report.ts'
import { translateBrevo } from './brevo.ts'
import type { Translator } from './event.ts'
import { translateMailgun } from './mailgun.ts'
import { translatePostmark } from './postmark.ts'
import { translateSendGrid } from './sendgrid.ts'
import { noteCall } from './state.ts'

const translators: Record<WebhookRelay, Translator> = {
  ses: translateSesNotification,
  postmark: translatePostmark,
  mailgun: translateMailgun,
  sendgrid: translateSendGrid,
  brevo: translateBrevo,
}

/** No relay tries an event again for longer than this. */
const onceEach: Quota = { name: 'relay_event', limit: 1, window: 7 * day }

/** Acts on the body of a call that has shown the secret: one event, or a list. What it does not know, it passes over. */
export async function takeRelayEvents(context: Context, relay: WebhookRelay, body: string): Promise<void> {
  const json = jsonOf(body)
  await noteCall(context, relay, json)
  const events = [json].flat().values()
  await writeInBulk(context, async (context) => {
    const { done, value: event } = events.next()
    if (done) return 'done'
    const report = translators[relay](event)
    if (report?.evidence) await actOnReport(context, report)
    else if (report) await actByAddress(context, report, event)
    return 'more'
  })
}

/** Some events name only an address. The relay has shown who it is, so they are laid to that reader's latest campaign. */
async function actByAddress(context: Context, { findings }: Report, event: unknown): Promise<void> {
  // A repeat that came after the next campaign would be laid to that one as well.
  const key = JSON.stringify(event)
  if (findings.length === 0 || (await secondsUntilRoom(context, onceEach, key)) > 0) return
  await spendQuota(context, onceEach, key)

  for (const finding of findings) {
    const evidence = finding.email && (await nameOfLatestMailTo(context, finding.email))
    if (evidence) await actOnReport(context, { findings: [finding], evidence })
  }
}

async function nameOfLatestMailTo(context: Context, address: string): Promise<string | undefined> {
  const reader = await findByAddress(context, address)
  if (!reader) return undefined
  const mail = await context.db
    .selectFrom('mails')
    .select(['id', 'resends'])
    .where('subscriber_id', '=', reader.id)
    .where('route', '=', 'relay')
    .where((eb) => eb('status', 'in', ['sending', 'sent', 'unknown']).or('resends', '>', 0))
    .orderBy('campaign_id', 'desc')
    .executeTakeFirst()
  return mail && mailNameOf(context, mail.id, mail.resends)
}
