import { type Expression, type SqlBool, sql, type UpdateObject } from 'kysely'
import type { MailStatus } from '../../../db/tables/mail.ts'
import type { Row, Tables } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { writeInBulk } from '../../transact.ts'
import { dismissAlert, raiseAlert } from '../alerts.ts'
import { wipeMessage } from './wipe.ts'

// The changes of a mail's status. Each names the states that it may start from.
//
//   waiting → sending → sent | failed | unknown     claim.ts takes the first step
//           ↘ skipped
//
// A retry leads back to `waiting`, and so does a reader who is enrolled again (queue.ts). A restore copies statuses
// (carry-over.ts), and a trigger skips mail that is erased while it waits. Held and erased are columns, not statuses.

export type Mail = Row<'mails'>
type Change = UpdateObject<Tables, 'mails'>

type Ending = { status: 'sent' | 'unknown' } | { status: 'failed'; failure: NonNullable<Mail['failure']> }
export type NextTry = Partial<Pick<Mail, 'due_at' | 'give_up_at' | 'deferrals' | 'failure'>>

export const isToActiveReader = sql<SqlBool>`(select status from subscribers where id = mails.subscriber_id) is 'active'`

const rowsAStep = 500
const isHeld = sql<SqlBool>`campaign_id is null and is_held`
/** If an admin has just asked for a resend and the first try then turns out to have arrived, the resend is called off. */
const beforeSent: MailStatus[] = ['sending', 'unknown', 'waiting']

/** Marks claimed campaign mails as sent, in one statement. */
export async function finishCampaignMails(context: Context, mails: Mail[]): Promise<void> {
  if (mails.length === 0) return
  // Nearly all of the database is such mail, and nothing reads these columns of it.
  const dropped = { failure: null, detail: null, claim_epoch: null, due_at: 0 }
  const claimed = sql<SqlBool>`${sql.join(mails.map(isStillClaimed), sql` or `)}`
  await move(context, claimed, beforeSent, { ...dropped, status: 'sent', finished_at: context.clock.now() })
}

/** Ends a claimed mail for good. A campaign's successes go through `finishCampaignMails` instead. */
export async function finishMail(context: Context, mail: Mail, ending: Ending, detail: string): Promise<void> {
  const from: MailStatus[] = ending.status === 'sent' ? beforeSent : ['sending', 'unknown']
  await move(context, isStillClaimed(mail), from, {
    failure: null,
    ...ending,
    detail,
    finished_at: context.clock.now(),
  })
  if (ending.status === 'failed') await alertIfForStaff(context, mail, detail)
  if (ending.status === 'unknown' && mail.campaign_id === null && mail.kind !== 'test') {
    await raiseAlert(context, 'mail_unknown', `A mail of the kind "${mail.kind}" may not have arrived. ${detail}`)
  }
  // These hold a token, and are never read again.
  if (mail.kind === 'confirmation' || mail.kind === 'link') await wipeMessage(context, mail.message_id, 'body')
}

/** A claimed mail did not leave. It waits again, or is skipped if it is no longer wanted. */
export async function returnMail(
  context: Context,
  mail: Mail,
  status: 'waiting' | 'skipped',
  nextTry: NextTry,
  detail: string,
): Promise<boolean> {
  const change = { ...nextTry, status, detail, finished_at: null }
  return (await move(context, isStillClaimed(mail), ['sending', 'unknown'], change)) > 0
}

/** Mail whose sender is gone may or may not have arrived, so it is sent again only if an admin asks. */
export async function markInFlightUnknown(context: Context, which: Expression<SqlBool>, detail: string): Promise<void> {
  await move(context, which, ['sending'], { status: 'unknown', detail, finished_at: context.clock.now() })
}

/** A single mail came back, which overrules any status. A campaign's stays sent, and counts as bounced. */
export async function failBouncedMail(
  context: Context,
  mail: Mail,
  failure: 'dead_address' | 'refused',
  detail: string,
): Promise<void> {
  const change = { status: 'failed', failure, detail, finished_at: mail.finished_at ?? context.clock.now() } as const
  await context.db.updateTable('mails').set(change).where('id', '=', mail.id).execute()
  await alertIfForStaff(context, mail, detail)
}

/** For when something, such as a bounce, proves that the relay took it. */
export async function markUnknownSent(context: Context, id: number): Promise<void> {
  await move(context, isAmong([id]), ['unknown'], { status: 'sent' })
}

/** A campaign's mail bounced hard. */
export async function markCalledDead(context: Context, id: number, detail: string): Promise<void> {
  // A quick bounce can overtake the record of the relay's answer. Ending the claim keeps that from undoing this.
  const finished_at = sql<number>`coalesce(finished_at, ${context.clock.now()})`
  const change = { status: 'sent', failure: 'dead_address', detail, claim_epoch: null, finished_at } as const
  await move(context, isAmong([id]), ['sending', 'sent'], change)
}

/** Puts mails that were called dead back at the end of the queue. */
export async function requeueCalledDead(context: Context, which: Expression<SqlBool>): Promise<void> {
  const resends = sql<number>`resends + (status = 'sent')`
  const change = { status: 'waiting', resends, due_at: context.clock.now(), finished_at: null } as const
  await move(context, sql`failure = 'dead_address' and ${which}`, ['failed', 'sent'], change)
}

/** A mail that waits for another try is not to have it, since its address really is dead. */
export async function failCalledDead(context: Context, id: number): Promise<void> {
  await move(context, isAmong([id]), ['waiting'], { status: 'failed', finished_at: context.clock.now() })
}

/** Fails mail outside a campaign once it is too old to send, as when its link has expired. A deferred one is tried first. */
export async function expireSingleMails(context: Context): Promise<void> {
  const now = context.clock.now()
  const isStale = sql<SqlBool>`campaign_id is null and deferrals = 0 and give_up_at <= ${now}`
  // Looked at first, so that an idle sender takes no write lock.
  const stale = context.db.selectFrom('mails').select('id').where('status', '=', 'waiting').where(isStale)
  if (!(await stale.executeTakeFirst())) return
  await move(context, isStale, ['waiting'], { status: 'failed', failure: 'expired', is_held: 0, finished_at: now })
}

/** Calls off these mails, as far as they have not left. */
export async function skipMails(context: Context, ids: number[]): Promise<void> {
  await move(context, isAmong(ids), ['waiting', 'sending'], { status: 'skipped', is_held: 0 })
}

export function skipWaitingMail(context: Context, campaignId: number): Promise<void> {
  return writeInBulk(context, async (context) => {
    const some = sql<SqlBool>`id in (
      select id from mails where campaign_id = ${campaignId} and status = 'waiting' limit ${rowsAStep}
    )`
    return (await move(context, some, ['waiting'], { status: 'skipped' })) > 0 ? 'more' : 'done'
  })
}

/** Puts refused mails back at the end of the queue: the given ones, or all of the campaign's. */
export async function requeueRefused(context: Context, campaignId: number, ids?: number[]): Promise<void> {
  const refused = sql<SqlBool>`campaign_id = ${campaignId} and failure = 'refused' and ${ids ? isAmong(ids) : sql`true`}`
  await move(context, refused, ['failed'], { status: 'waiting', due_at: context.clock.now(), finished_at: null })
}

/** Gives a campaign's mails that were deferred for a whole day all their tries anew. */
export async function requeueExpired(context: Context, campaignId: number): Promise<void> {
  const change = {
    status: 'waiting',
    due_at: context.clock.now(),
    deferrals: 0,
    give_up_at: null,
    finished_at: null,
  } as const
  await move(context, sql`campaign_id = ${campaignId} and failure = 'expired'`, ['failed'], change)
}

/**
 * Gives the next few mails after `afterId` all their tries anew, and returns their ids. Dead addresses stay failed,
 * unless their bounce has been undone.
 */
export async function retrySomeMails(
  { db, clock }: Context,
  campaignId: number,
  from: ('failed' | 'unknown')[],
  afterId: number,
): Promise<number[]> {
  const some = db
    .selectFrom('mails')
    .select('id')
    .where('campaign_id', '=', campaignId)
    .where('status', 'in', from)
    .where(sql<SqlBool>`(failure is not 'dead_address' or ${isToActiveReader})`)
    .where('id', '>', afterId)
  const rows = await db
    .updateTable('mails')
    .set({ status: 'waiting', due_at: clock.now(), deferrals: 0, give_up_at: null, finished_at: null })
    .where('id', 'in', some.orderBy('id').limit(rowsAStep))
    .returning('id')
    .execute()
  return rows.map(({ id }) => id)
}

/** Makes a campaign's deferred mail due now, so that a send that is run again does not wait for the back-off. */
export function hurryDeferredMail(context: Context, campaignId: number): Promise<void> {
  const now = context.clock.now()
  let left = Number.POSITIVE_INFINITY
  return writeInBulk(context, async ({ db }) => {
    const later = db
      .selectFrom('mails')
      .where('campaign_id', '=', campaignId)
      .where('status', '=', 'waiting')
      .where('due_at', '>', now)
    // Counted once, since a sender at work may defer the same rows again.
    const { count } = await later.select((eb) => eb.fn.countAll<number>().as('count')).executeTakeFirstOrThrow()
    left = Math.min(left, count) - rowsAStep
    await db.updateTable('mails').set({ due_at: now }).where('id', 'in', later.select('id').limit(rowsAStep)).execute()
    return left > 0 ? 'more' : 'done'
  })
}

/** Holds every waiting mail outside a campaign, and returns how many. */
export function holdSingleMails(context: Context, detail: string): Promise<number> {
  return move(context, sql`campaign_id is null`, ['waiting'], { is_held: 1, detail })
}

export async function releaseHeldMails(context: Context): Promise<void> {
  await move(context, isHeld, ['waiting'], { is_held: 0, due_at: context.clock.now(), detail: null })
  await dismissAlert(context, 'mail_held')
}

export async function discardHeldMails(context: Context, detail: string): Promise<void> {
  await move(context, isHeld, ['waiting'], { status: 'skipped', is_held: 0, detail })
  await dismissAlert(context, 'mail_held')
}

/** Nobody is watching mail that the firm sends itself, so its failure would go unseen. */
async function alertIfForStaff(context: Context, { kind }: Mail, detail: string): Promise<void> {
  if (kind !== 'enquiry' && kind !== 'notice') return
  await raiseAlert(context, 'staff_mail_failed', `Mail to the sales address failed. ${detail}`)
}

function isAmong(ids: number[]): Expression<SqlBool> {
  return sql`id in (${sql.join(ids)})`
}

/** An answer still counts after another sender has marked the row unknown, but not once it has been claimed anew. */
function isStillClaimed({ id, claim_epoch }: Mail): Expression<SqlBool> {
  return sql`id = ${id} and claim_epoch = ${claim_epoch}`
}

/** Returns how many mails it changed. */
async function move({ db }: Context, which: Expression<SqlBool>, from: MailStatus[], change: Change): Promise<number> {
  const update = db.updateTable('mails').set(change).where(sql<SqlBool>`(${which})`).where('status', 'in', from)
  return Number((await update.executeTakeFirst()).numUpdatedRows)
}
