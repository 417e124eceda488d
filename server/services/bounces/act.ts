import { addressKey } from '../../../client/shared/email-address.ts'
import type { Context } from '../../context.ts'
import { transact } from '../../transact.ts'
import { believesDeadAddress } from '../campaigns/dead-addresses.ts'
import { mailNamedIn } from '../queue/mail-name.ts'
import { markingOf } from '../queue/marking.ts'
import { selectMails } from '../queue/recipient.ts'
import { failBouncedMail, type Mail, markCalledDead, markUnknownSent } from '../queue/status.ts'
import { findByAddress, type Subscriber } from '../subscribers/subscriber.ts'
import { stopMailing, unsubscribe } from '../subscribers/unsubscribe.ts'
import { recordEvent } from '../tracking/events.ts'
import type { Finding, Report } from './report.ts'
import { alertIfOurFault } from './sender-alerts.ts'
import { lastConfirmedAt, reachesSoftLimit, softLimit } from './soft-limit.ts'

export type Effect = 'no_report' | 'not_ours' | 'other_recipient' | 'repeat' | 'recorded' | 'suppressed'

const source = 'report'

/** Acts on a report from anywhere, once. It can only ever affect the recipient of the mail that it names. */
export async function actOnReport(context: Context, { findings, evidence }: Report): Promise<Effect> {
  if (findings.length === 0) return 'no_report'
  const named = mailNamedIn(context, evidence)
  if (named === null) return 'not_ours'

  return transact(context, async (context) => {
    const mail = await selectMails(context).where('id', '=', named.id).executeTakeFirst()
    if (!mail) return 'not_ours'
    const finding = await findingAbout(context, mail, findings)
    if (!finding) return 'other_recipient'
    const isReadersWish = finding.kind === 'complaint' || finding.kind === 'unsubscribe'
    if (!isReadersWish && named.resend < mail.resends) return 'repeat'
    if (!(await recordOnce(context, mail.id, finding, isReadersWish ? 0 : mail.resends))) return 'repeat'
    return (isReadersWish ? honourWish : actOnBounce)(context, mail, finding)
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

async function recordOnce(
  { db, clock }: Context,
  mail_id: number,
  { kind }: Finding,
  resend: number,
): Promise<boolean> {
  const at = clock.now()
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('bounces')
    .values({ mail_id, kind, at, resend })
    .onConflict((conflict) => conflict.doUpdateSet({ at, resend }).where('bounces.resend', '<', resend))
    .executeTakeFirst()
  return Boolean(numInsertedOrUpdatedRows)
}

async function honourWish(context: Context, mail: Mail, { kind, reason }: Finding): Promise<Effect> {
  const subscriber = await subscriberOf(context, mail)
  if (!subscriber || subscriber.status === 'complained') return 'recorded'
  if (kind === 'complaint') {
    await stopMailing(context, subscriber, { event: 'complained', source, wording: reason })
    return 'suppressed'
  }
  if (subscriber.status === 'pending') return 'recorded'
  const { hadLeft } = await unsubscribe(context, { address: subscriber.email }, { source: 'relay' })
  return hadLeft ? 'recorded' : 'suppressed'
}

async function actOnBounce(context: Context, mail: Mail, finding: Finding): Promise<Effect> {
  const { kind, reason } = finding
  const { id, campaign_id: campaignId } = mail
  const detail = `Bounced: ${reason}`
  // A filter's report may quote the mail.
  const told = (await markingOf(context, mail))
    ? { ...finding, reason: 'see its restricted campaign or test.' }
    : finding
  await alertIfOurFault(context, told)
  // As with a refusal by the relay, only a campaign's mail speaks for a subscription.
  if (campaignId === null) {
    await failBouncedMail(context, mail, kind === 'hard' ? 'dead_address' : 'refused', detail)
    return 'recorded'
  }

  // A bounce proves that the relay took it.
  await markUnknownSent(context, id)
  await recordEvent(context, { id, campaignId }, 'bounced')
  if (kind === 'hard') {
    await markCalledDead(context, id, detail)
    if (!(await believesDeadAddress(context, campaignId, mail, detail))) return 'recorded'
  }

  const subscriber = await subscriberOf(context, mail)
  const wording = subscriber?.status === 'active' && (await reasonToSuppress(context, subscriber, mail, finding))
  if (!wording) return 'recorded'
  await stopMailing(context, subscriber, { event: 'bounced', source, wording, campaignId })
  return 'suppressed'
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
  const since = await lastConfirmedAt(context, subscriber.id)
  if (mail.finished_at !== null && mail.finished_at < since) return null
  if (kind === 'hard') return reason
  if (kind !== 'soft' || !(await reachesSoftLimit(context, mail, since))) return null
  return `${softLimit.bounces} soft bounces in ${softLimit.campaigns} campaigns. The last: ${reason}`
}
