import { sql } from 'kysely'
import { copyRows, replacedHas } from '../../../../db/replaced.ts'
import type { Context } from '../../../context.ts'
import { deleteUnapproved } from '../../campaigns/create.ts'
import type { Campaign } from '../../campaigns/status.ts'

// A restore undoes no decision, and makes nothing approved that was not.

/** Whether theirs is only the draft of a campaign that the backup has as approved. */
export async function isApprovedInBackup({ db }: Context, theirs: Campaign): Promise<boolean> {
  if (!theirs.is_unapproved) return false
  const { content_key, created_at } = theirs
  const approved = db.selectFrom('campaigns').select('id')
  return Boolean(await approved.where((eb) => eb.and({ content_key, created_at, is_unapproved: 0 })).executeTakeFirst())
}

/** A draft has no mail to keep, and its lists must not be merged with those that were approved. So theirs takes its place. */
export async function dropOurDraft(context: Context, theirs: Campaign): Promise<void> {
  const { content_key, created_at, is_unapproved } = theirs
  const draft = await context.db
    .selectFrom('campaigns')
    .selectAll()
    .where((eb) => eb.and({ content_key, is_unapproved: 1, ...(!is_unapproved && { created_at }) }))
    .executeTakeFirst()
  if (draft) await deleteUnapproved(context, draft)
}

/** Takes over a campaign's later requests and decisions. */
export async function carryRequests({ db }: Context, theirId: number, campaign_id: number): Promise<void> {
  if (!(await replacedHas(db, 'approvals', 'id'))) return
  await sql`
    update main.approvals as ours
    set state = theirs.state, decided_by = theirs.decided_by, decided_at = theirs.decided_at, reason = theirs.reason,
      content = null
    from replaced.approvals as theirs
    where theirs.version = ours.version and ours.state = 'waiting' and theirs.state != 'waiting'`.execute(db)
  const ofCampaign = sql`where theirs.campaign_id = ${theirId} order by theirs.id on conflict do nothing`
  await copyRows(db, 'approvals', { id: null, campaign_id }, ofCampaign)
}

/** A backup from before approval was required must not let a command that lacks the setting send. */
export async function carryRequirement({ db }: Context): Promise<void> {
  await sql`
    insert into main.meta (key, value)
    select key, value from replaced.meta where key = 'server' and value ->> 'requireApproval'
    on conflict do update set value = json_set(meta.value, '$.requireApproval', json('true'))`.execute(db)
}
