import { type SelectQueryBuilder, sql } from 'kysely'
import type { ApprovalPage, ApprovalRecord, OpenedApproval } from '../../../client/shared/admin/approvals.ts'
import type { ApprovalStatus } from '../../../client/shared/admin/status.ts'
import { may } from '../../../client/shared/roles.ts'
import type { Tables } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { type Admin, actorOf } from '../admins/admin.ts'
import { approversOf, involvementIn, listApprovers } from '../campaigns/approval/approvers.ts'
import { noApprover } from '../campaigns/approval/hold.ts'
import { listRequestsAbout, type Request, requestColumns } from '../campaigns/approval/requests.ts'
import { requireCampaign } from '../campaigns/status.ts'
import { describeLists } from '../subscribers/mailing-lists.ts'
import { effectOf } from './effect.ts'
import { replayOf } from './replay.ts'

const pageSize = 20

/** Of each campaign, the latest request that this admin may see. An analyst sees only their own. */
function latestRequests({ db }: Context, admin: Admin): SelectQueryBuilder<Tables, 'approvals', object> {
  // An earlier account or token may have had the same name.
  const madeAt = admin.isToken
    ? db.selectFrom('api_tokens').select('created_at').where('id', '=', admin.tokenId)
    : db.selectFrom('admins').select('created_at').where('id', '=', admin.id)
  const latest = db
    .selectFrom('approvals')
    .select((eb) => eb.fn.max('id').as('id'))
    .$if(!may(admin, 'send'), (all) => all.where('asked_by', '=', actorOf(admin)).where('asked_at', '>=', madeAt))
    .groupBy('campaign_id')
  return db.selectFrom('approvals').where('id', 'in', latest)
}

/** Those that wait come first, and then the newest. */
export async function listApprovals(context: Context, admin: Admin, page: number): Promise<ApprovalPage> {
  const visible = latestRequests(context, admin)
  const { count } = await visible.select((eb) => eb.fn.countAll<number>().as('count')).executeTakeFirstOrThrow()
  const requests = await visible
    .select(requestColumns)
    .orderBy(sql`state = 'waiting'`, 'desc')
    .orderBy('id', 'desc')
    .limit(pageSize)
    .offset((page - 1) * pageSize)
    .execute()
  return { approvals: requests.map(toRecord), total_count: count, page_size: pageSize }
}

export async function approvalStatus(context: Context, admin: Admin): Promise<ApprovalStatus> {
  const { total, waiting } = await latestRequests(context, admin)
    .select([sql<number>`count(*)`.as('total'), sql<number>`count(*) filter (where state = 'waiting')`.as('waiting')])
    .executeTakeFirstOrThrow()
  return {
    is_used: total > 0 || context.config.requireApproval || (may(admin, 'draft') && !may(admin, 'send')),
    waiting,
    has_approver: (await listApprovers(context)).some(({ username }) => username !== actorOf(admin)),
  }
}

export async function requireLatestRequest(context: Context, admin: Admin, campaignId: number): Promise<Request> {
  const ofCampaign = latestRequests(context, admin).where('campaign_id', '=', campaignId)
  const request = await ofCampaign.select(requestColumns).executeTakeFirst()
  if (request) return request
  if (!may(admin, 'send')) throw new CipherError('not_found', `You have made no request for campaign ${campaignId}.`)
  await requireCampaign(context, campaignId)
  throw new CipherError('conflict', `Nobody has asked for approval of campaign ${campaignId}.`)
}

export async function openApproval(context: Context, admin: Admin, campaignId: number): Promise<OpenedApproval> {
  const request = await requireLatestRequest(context, admin, campaignId)
  const { status, content_key } = await requireCampaign(context, campaignId)
  const list_titles = (await describeLists(context, JSON.parse(request.lists))).map(({ title }) => title)
  const record = { ...toRecord(request), list_titles, campaign_status: status }
  if (request.state !== 'waiting') return { ...record, effect: null, cannot_approve: null, can_withdraw: false }

  const replay = await replayOf(context, request, { actor: request.asked_by })
  const effect = { ...(await effectOf(context, request, replay)), preview: replay.preview() }
  const approvers = await approversOf(context, request, await listRequestsAbout(context, content_key))
  return {
    ...record,
    effect,
    cannot_approve: approvers.length === 0 ? noApprover : await whyCannotApprove(context, admin, request),
    can_withdraw: request.asked_by === actorOf(admin),
  }
}

export async function whyCannotApprove(context: Context, admin: Admin, request: Request): Promise<string | null> {
  if (!may(admin, 'approve')) return 'An admin or an editor decides this.'
  const { content_key } = await requireCampaign(context, request.campaign_id)
  const part = involvementIn(request, await listRequestsAbout(context, content_key), actorOf(admin))
  return part && `You ${part === 'asked' ? 'asked for this' : 'edited this last'}, so someone else must approve it.`
}

function toRecord(request: Request): ApprovalRecord {
  const { campaign_id, version, kind, state, subject, asked_by, edited_by, decided_by, decided_at, reason } = request
  return {
    campaign_id,
    version,
    kind,
    state,
    subject,
    lists: JSON.parse(request.lists),
    asked_by,
    asked_at: new Date(request.asked_at).toISOString(),
    edited_by,
    decided_by,
    decided_at: decided_at === null ? null : new Date(decided_at).toISOString(),
    reason,
  }
}
