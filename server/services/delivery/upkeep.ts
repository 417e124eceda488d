import type { Context } from '../../context.ts'
import { transact } from '../../transact.ts'
import { enrolRecipients } from '../campaigns/enrol.ts'
import { isOverdue, overdueReason } from '../campaigns/overdue.ts'
import { markCancelled, markPaused, requireCampaign, skipWaitingMail } from '../campaigns/status.ts'
import { finishCampaigns } from './finish.ts'

/** Stops mail that must no longer go. A sender does this before it claims anything, and then regularly. */
export async function holdStaleMail(context: Context): Promise<void> {
  await expireSingleMails(context)
  const unfinished = context.db.selectFrom('campaigns').selectAll().where('status', 'in', ['sending', 'paused'])

  for (const campaign of await unfinished.execute()) {
    if (campaign.route === 'outbox' && context.config.relay) {
      await markCancelled(context, campaign.id, 'This was a rehearsal to the outbox, and there is now a relay.')
      await skipWaitingMail(context, campaign.id)
    } else if (campaign.status === 'sending' && (await isOverdue(context, campaign))) {
      await transact(context, async (context) => {
        // Asked again, since an admin may just have resumed it.
        if (!(await isOverdue(context, await requireCampaign(context, campaign.id)))) return
        await markPaused(context, campaign.id, 'overdue', overdueReason)
      })
    }
  }
}

/** Takes up what a process that was killed left half done. */
export async function advanceCampaigns(context: Context): Promise<void> {
  const enrolling = await context.db
    .selectFrom('campaigns')
    .select('id')
    .where('status', 'in', ['sending', 'paused'])
    .where('lists_to_enrol', '!=', 0)
    .execute()
  for (const { id } of enrolling) await enrolRecipients(context, id)
  await finishCampaigns(context)
}

async function expireSingleMails({ db, clock }: Context): Promise<void> {
  const stale = db
    .selectFrom('mails')
    .select('id')
    .where('campaign_id', 'is', null)
    .where('status', '=', 'waiting')
    // Mail that was deferred is given its last try first.
    .where('deferrals', '=', 0)
    .where('give_up_at', '<=', clock.now())
  if (!(await stale.executeTakeFirst())) return
  await db
    .updateTable('mails')
    .set({ status: 'failed', failure: 'expired', finished_at: clock.now() })
    .where('id', 'in', stale)
    .execute()
}
