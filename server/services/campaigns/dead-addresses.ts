import { type Expression, type SqlBool, sql } from 'kysely'
import type { DeadAddresses } from '../../../client/shared/admin/campaigns.ts'
import { formatCount } from '../../../client/shared/format-count.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { transact, writeInBulk } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import { selectMails } from '../queue/recipient.ts'
import { failCalledDead, isToActiveReader, type Mail, requeueCalledDead } from '../queue/status.ts'
import { countSuppressedBy, reinstateSuppressedBy } from '../subscribers/suppression.ts'
import { suppressDeadAddress } from '../subscribers/unsubscribe.ts'
import { withdrawBounces } from '../tracking/events.ts'
import { requirePublishedArticle } from './article.ts'
import {
  announce,
  type Campaign,
  dismissAlertsAbout,
  markPaused,
  markSending,
  reopenIfSent,
  requireCampaign,
  withoutAddresses,
} from './status.ts'

// A relay that is set up wrongly calls every address dead. So that is believed of a few, but not of most of a campaign.

const fewestToDoubt = 10

/**
 * Whether to believe that the address of a mail of campaign `id` is dead. If not, the mail waits for another try.
 * Call it in the transaction that recorded the answer or the bounce, and give it the mail as it was before.
 */
export async function believesDeadAddress(context: Context, id: number, mail: Mail, reason: string): Promise<boolean> {
  const campaign = await requireCampaign(context, id)
  if (campaign.is_dead_confirmed) return true
  if (isAlreadyInDoubt(campaign, mail)) {
    await tryAgain(context, campaign, sql`id = ${mail.id}`)
    return false
  }

  const dead = await countMails(context, campaign.id, sql`failure = 'dead_address' and status in ('failed', 'sent')`)
  if (dead < fewestToDoubt) return true
  const tried = await countTried(context, campaign.id, 2 * dead)
  if (tried >= 2 * dead) return true

  const share = `${formatCount(dead)} of the ${formatCount(tried)} addresses tried were called dead`
  const advice = 'Mend the relay and send again, or confirm that they are dead.'
  await doubt(
    context,
    campaign,
    mail,
    `${share}, which is too many to believe, so they stay subscribed. ${advice} ${reason}`,
  )
  return false
}

export async function countDeadAddresses(context: Context, id: number): Promise<DeadAddresses> {
  const campaign = await requireCampaign(context, id)
  const doubted = awaitsAdmin(campaign) ? await countMails(context, id, isDoubted) : 0
  return { suppressed: await countSuppressedBy(context, id), doubted }
}

/** Suppresses those who are in doubt, believes all that follow, and lets the campaign go on. Returns how many. */
export async function confirmDeadAddresses(context: Context, id: number, actor: string): Promise<number> {
  if ((await countDeadAddresses(context, id)).doubted === 0) {
    throw new CipherError('conflict', `Campaign ${id} has no addresses in doubt, so nothing was changed.`)
  }
  const campaign = await requireCampaign(context, id)
  if (campaign.status === 'paused') await requirePublishedArticle(context, campaign)

  let suppressed = 0
  let after = 0
  await writeInBulk(context, async (context) => {
    const mails = selectMails(context).where('campaign_id', '=', id).where(isDoubted)
    const some = await mails.where('id', '>', after).orderBy('id').limit(100).execute()
    for (const mail of some) {
      await suppressDeadAddress(context, mail.recipient, mail.detail ?? 'An admin confirmed that it is dead.', id)
      await failCalledDead(context, mail.id)
      after = mail.id
    }
    suppressed += some.length
    if (some.length > 0) return 'more'

    await context.db.updateTable('campaigns').set({ is_dead_confirmed: 1 }).where('id', '=', id).execute()
    const { paused_by } = await requireCampaign(context, id)
    if (paused_by === 'relay' || paused_by === 'bounces') await markSending(context, id)
    if (paused_by === null || paused_by === 'admin') await dismissAlertsAbout(context, id)
    await recordAudit(context, actor, 'campaign.confirm_bounces', { campaign_id: id, suppressed })
    return 'done'
  })
  return suppressed
}

/** Mails again all whom a bounce of this campaign suppressed, and returns how many. */
export function undoCampaignBounces(context: Context, id: number, actor: string): Promise<number> {
  return transact(context, async (context) => {
    await requireCampaign(context, id)
    const reinstated = await reinstateSuppressedBy(context, id, 'admin')
    if (reinstated > 0) await recordAudit(context, actor, 'campaign.undo_bounces', { campaign_id: id, reinstated })
    return reinstated
  })
}

const isDoubted = sql<SqlBool>`failure = 'dead_address' and ${isToActiveReader}`

function awaitsAdmin({ status, dead_doubted_until, is_dead_confirmed }: Campaign): boolean {
  return dead_doubted_until !== null && !is_dead_confirmed && (status === 'paused' || status === 'cancelled')
}

/** Bounces of the first try may go on coming after the campaign has been resumed. */
function isAlreadyInDoubt(campaign: Campaign, { finished_at }: Mail): boolean {
  return awaitsAdmin(campaign) || (finished_at !== null && finished_at <= (campaign.dead_doubted_until ?? 0))
}

async function doubt(context: Context, campaign: Campaign, last: Mail, reason: string): Promise<void> {
  const { id } = campaign
  await context.db
    .updateTable('campaigns')
    .set({ dead_doubted_until: context.clock.now() })
    .where('id', '=', id)
    .execute()
  await reinstateSuppressedBy(context, id, 'doubted_bounce')
  await tryAgain(context, campaign, sql`campaign_id = ${id}`)
  // Relays close an account whose mail keeps bouncing, so cron may send bounced mail again only once.
  const isPaused = await markPaused(context, id, last.resends > 0 ? 'bounces' : 'relay', withoutAddresses(reason))
  if (!isPaused) await announce(context, id, 'undelivered', reason)
}

async function tryAgain(context: Context, { id, status }: Campaign, which: Expression<SqlBool>): Promise<void> {
  if (status === 'cancelled') return
  await withdrawBounces(context, id, sql<number>`(select id from mails where failure = 'dead_address' and ${which})`)
  await requeueCalledDead(context, which)
  await reopenIfSent(context, id)
}

/** Stops counting at `enough`, since a long list would be counted once for each dead address. */
async function countTried(context: Context, id: number, enough: number): Promise<number> {
  const handedOver = await countMails(context, id, sql`status in ('sending', 'sent', 'failed', 'unknown')`, enough)
  if (handedOver >= enough) return handedOver
  const isDeferred = sql<SqlBool>`status = 'waiting' and due_at > ${context.clock.now()}`
  return handedOver + (await countMails(context, id, isDeferred, enough))
}

async function countMails({ db }: Context, id: number, which: Expression<SqlBool>, limit = -1): Promise<number> {
  const { rows } = await sql<{ count: number }>`
    select count(*) as count from (select 1 from mails where campaign_id = ${id} and ${which} limit ${limit})`.execute(
    db,
  )
  return rows[0]?.count ?? 0
}
