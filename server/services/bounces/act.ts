import { addressKey } from '../../../client/shared/email-address.ts'
import type { Context } from '../../context.ts'
import { transact } from '../../transact.ts'
import { mailIdIn } from '../queue/mail-name.ts'
import { failBouncedMail, type Mail, markUnknownSent } from '../queue/status.ts'
import { findByAddress, type Subscriber } from '../subscribers/subscriber.ts'
import { stopMailing } from '../subscribers/unsubscribe.ts'
import { recordEvent } from '../tracking/events.ts'
import type { Finding, Report } from './report.ts'
import { lastConfirmedAt, reachesSoftLimit, softLimit } from './soft-limit.ts'

export type Effect = 'no_report' | 'not_ours' | 'other_recipient' | 'repeat' | 'recorded' | 'suppressed'

const source = 'report'

/** Acts on a report from anywhere, once. It can only ever affect the recipient of the mail that it names. */
export async function actOnReport(context: Context, { findings, evidence }: Report): Promise<Effect> {
  if (findings.length === 0) return 'no_report'
  const mailId = mailIdIn(context, evidence)
  if (mailId === null) return 'not_ours'

  return transact(context, async (context) => {
    const mail = await context.db.selectFrom('mails').selectAll().where('id', '=', mailId).executeTakeFirst()
    if (!mail) return 'not_ours'
    const finding = await findingAbout(context, mail, findings)
    if (!finding) return 'other_recipient'
    if (!(await recordOnce(context, mail, finding))) return 'repeat'

    if (finding.kind !== 'complaint') await markBounced(context, mail, finding)
    const subscriber = await subscriberOf(context, mail)
    const wording = subscriber && (await reasonToSuppress(context, subscriber, mail, finding))
    if (!subscriber || !wording) return 'recorded'
    await stopMailing(context, subscriber, {
      event: finding.kind === 'complaint' ? 'complained' : 'bounced',
      source,
      wording,
    })
    return 'suppressed'
  })
}

async function findingAbout(context: Context, mail: Mail, findings: Finding[]): Promise<Finding | undefined> {
  const recipient = addressKey(mail.recipient)
  const named = findings.find(
    ({ email, forwardedFrom }) => [null, recipient].includes(email) || forwardedFrom === recipient,
  )
  if (named) return named
  // A complaint may give a scrambled address, or the one that the recipient forwards to. A bounce for an address that
  // we did not mail may be one member of a team's alias, and says nothing of the rest.
  const complaint = findings.find(({ kind }) => kind === 'complaint')
  return complaint?.email && !(await findByAddress(context, complaint.email)) ? complaint : undefined
}

async function recordOnce({ db, clock }: Context, mail: Mail, { kind }: Finding): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('bounces')
    .values({ mail_id: mail.id, kind, at: clock.now() })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst()
  return Boolean(numInsertedOrUpdatedRows)
}

async function markBounced(context: Context, mail: Mail, { kind, reason }: Finding): Promise<void> {
  if (mail.campaign_id === null) {
    const detail = `Bounced: ${reason}`
    await failBouncedMail(context, mail, kind === 'hard' ? 'dead_address' : 'refused', detail)
    return
  }

  // A bounce proves that the relay took it.
  await markUnknownSent(context, mail.id)
  await recordEvent(context, { id: mail.id, campaignId: mail.campaign_id }, 'bounced')
}

function subscriberOf(context: Context, mail: Mail): Promise<Subscriber | undefined> {
  if (mail.campaign_id === null) return findByAddress(context, mail.recipient)
  return context.db.selectFrom('subscribers').selectAll().where('id', '=', mail.subscriber_id).executeTakeFirst()
}

async function reasonToSuppress(
  context: Context,
  subscriber: Subscriber,
  mail: Mail,
  { kind, reason }: Finding,
): Promise<string | null> {
  if (kind === 'complaint') return subscriber.status === 'complained' ? null : reason
  // As with a refusal by the relay, only a campaign's mail speaks for a subscription.
  if (subscriber.status !== 'active' || mail.campaign_id === null) return null

  const since = await lastConfirmedAt(context, subscriber.id)
  if (mail.finished_at !== null && mail.finished_at < since) return null
  if (kind === 'hard') return reason
  if (!(await reachesSoftLimit(context, mail, since))) return null
  return `${softLimit.bounces} soft bounces in ${softLimit.campaigns} campaigns. The last: ${reason}`
}
