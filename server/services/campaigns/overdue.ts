import { day, hour } from '../../../client/shared/durations.ts'
import type { Context } from '../../context.ts'
import { listsToEnrol } from './lists.ts'
import type { Campaign } from './status.ts'

export const overdueReason = 'It is more than 24 hours overdue, so it waits for an admin to resume or cancel it.'

/** Yesterday's news must not go out by itself. A long send that is still moving, or only retrying, is not overdue. */
export async function isOverdue({ db, clock }: Context, campaign: Campaign): Promise<boolean> {
  const now = clock.now()
  if (campaign.due_at > now - day) return false
  // A daily quota takes a day to come back, and only then is the rest due.
  if (campaign.quota_spent_at !== null && campaign.quota_spent_at > now - 2 * day) return false

  const mails = db.selectFrom('mails').select('id').where('campaign_id', '=', campaign.id).limit(1)
  const waiting = mails.where('status', '=', 'waiting')
  // A deferred mail is due within the hour, so one that has been due for a day has had no sender.
  const stranded = waiting.where((eb) => eb.or([eb('deferrals', '=', 0), eb('due_at', '<', now - day)]))
  if (listsToEnrol(campaign).length === 0 && !(await stranded.executeTakeFirst())) return false
  return !(await mails
    .where('status', '=', 'sent')
    .where('finished_at', '>', now - hour)
    .executeTakeFirst())
}
