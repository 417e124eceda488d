import type { Context } from '../../context.ts'
import { transact } from '../../transact.ts'
import { releaseWaitingEntries } from '../archive/listing.ts'
import { hasDraftArticle, pauseForDraftArticle } from '../campaigns/article.ts'
import { isAboveCeiling, pauseForCeiling } from '../campaigns/ceilings.ts'
import { enrolRecipients } from '../campaigns/enrol.ts'
import { isEnrolling } from '../campaigns/lists.ts'
import { isOverdue, overdueReason } from '../campaigns/overdue.ts'
import {
  type Campaign,
  markCancelled,
  markPaused,
  requireCampaign,
  resumeAfterQuota,
  startIfScheduled,
} from '../campaigns/status.ts'
import { expireSingleMails, skipWaitingMail } from '../queue/status.ts'
import { closeCampaign } from './close-campaign.ts'
import { dismissSettledAlerts } from './relay-alerts.ts'

/** Stops mail that must no longer go, and starts what is due. A sender does this before it claims anything. */
export async function reviewQueue(context: Context): Promise<void> {
  await expireSingleMails(context)
  const unfinished = await context.db
    .selectFrom('campaigns')
    .selectAll()
    .where('status', 'in', ['scheduled', 'sending', 'paused'])
    .execute()

  for (const campaign of unfinished) {
    if (campaign.route === 'outbox' && context.config.relay) {
      await markCancelled(context, campaign.id, 'This was a rehearsal to the outbox, and there is now a relay.')
      await skipWaitingMail(context, campaign.id)
    } else if (await findDueStep(context, campaign)) {
      await transact(context, (context) => takeDueStep(context, campaign.id))
    }
  }
  await releaseWaitingEntries(context)
  await dismissSettledAlerts(context)
}

/** Lets campaigns that wait for the relay's quota try again. Only the server does, since it sends them all. */
export async function retryQuota(context: Context): Promise<void> {
  const findDue = ({ db, clock }: Context): Promise<{ id: number }[]> =>
    db
      .selectFrom('campaigns')
      .select('id')
      .where('status', '=', 'paused')
      .where('resumes_at', '<=', clock.now())
      .execute()
  if ((await findDue(context)).length === 0) return

  await transact(context, async (context) => {
    for (const { id } of await findDue(context)) {
      await resumeAfterQuota(context, id)
      await takeDueStep(context, id)
    }
  })
}

/** A last look at a campaign that has started, before its recipients are taken. It may revise or pause it. */
export type Prepare = (context: Context, campaign: Campaign) => Promise<void>

/** Takes the recipients of campaigns that have started, and closes those that are done. */
export async function advanceCampaigns(context: Context, prepare?: Prepare): Promise<void> {
  const enrolling = await context.db
    .selectFrom('campaigns')
    .selectAll()
    .where('status', '=', 'sending')
    .where(isEnrolling)
    .execute()
  for (const campaign of enrolling) {
    await prepare?.(context, campaign)
    const { id, status } = await requireCampaign(context, campaign.id)
    if (status === 'sending') await enrolRecipients(context, id)
  }
  await finishCampaigns(context)
}

async function findDueStep(
  context: Context,
  campaign: Campaign,
): Promise<'pause' | 'withhold' | 'hold' | 'start' | null> {
  if (campaign.status !== 'scheduled' && campaign.status !== 'sending') return null
  // Unpublishing pauses a campaign, but an upgraded database may have one that was left waiting.
  if (await hasDraftArticle(context, campaign)) return 'pause'
  if (await isAboveCeiling(context, campaign)) return 'withhold'
  if (await isOverdue(context, campaign)) return 'hold'
  return campaign.status === 'scheduled' && campaign.due_at <= context.clock.now() ? 'start' : null
}

/** Asks again inside the transaction, since an admin may just have resumed or moved the campaign. */
async function takeDueStep(context: Context, id: number): Promise<void> {
  const step = await findDueStep(context, await requireCampaign(context, id))
  if (step === 'pause') await pauseForDraftArticle(context, id)
  if (step === 'withhold') await pauseForCeiling(context, id)
  if (step === 'hold') await markPaused(context, id, 'overdue', overdueReason)
  if (step === 'start') await startIfScheduled(context, id)
}

/** Closes every campaign that has nothing left to send. */
export async function finishCampaigns(context: Context): Promise<void> {
  // Looked at first without a transaction, since mostly there is none.
  if ((await findWithNothingLeft(context)).length === 0) return

  await transact(context, async (context) => {
    for (const { id } of await findWithNothingLeft(context)) await closeCampaign(context, id)
  })
}

function findWithNothingLeft({ db }: Context): Promise<{ id: number }[]> {
  return db
    .selectFrom('campaigns')
    .select('id')
    .where('status', '=', 'sending')
    .where(({ not }) => not(isEnrolling))
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('mails')
            .select('id')
            .whereRef('campaign_id', '=', 'campaigns.id')
            .where('mails.status', 'in', ['waiting', 'sending']),
        ),
      ),
    )
    .execute()
}
