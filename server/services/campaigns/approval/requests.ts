import type { Insertable } from 'kysely'
import type { CampaignStats } from '../../../../client/shared/admin/campaigns.ts'
import { privateAmong } from '../../../../client/shared/admin/list-rules.ts'
import type { Row, Tables } from '../../../../db/tables.ts'
import type { Context } from '../../../context.ts'
import { CipherError } from '../../../errors.ts'
import { randomToken } from '../../../tokens.ts'
import { recordAudit } from '../../audit.ts'
import { releaseDraft, requireCampaign } from '../status.ts'

export type Request = Omit<Row<'approvals'>, 'content'>
type NewRequest = Omit<Insertable<Tables['approvals']>, 'version' | 'state' | 'asked_at'>
type Ending = Exclude<Request['state'], 'waiting'>

/** All but the content, which may be megabytes. */
export const requestColumns = [
  'id',
  'version',
  'campaign_id',
  'kind',
  'state',
  'fingerprint',
  'text_hash',
  'subject',
  'lists',
  'terms',
  'asked_by',
  'edited_by',
  'asked_at',
  'decided_by',
  'decided_at',
  'reason',
] as const

/** Every request about a briefing or a post, oldest first. At most one of them waits. */
export function listRequestsAbout({ db }: Context, contentKey: string | null): Promise<Request[]> {
  return db
    .selectFrom('approvals')
    .select(requestColumns)
    .where('campaign_id', 'in', db.selectFrom('campaigns').select('id').where('content_key', 'is', contentKey))
    .orderBy('id')
    .execute()
}

export function findWaitingRequest({ db }: Context, campaignId: number): Promise<Request | undefined> {
  return db
    .selectFrom('approvals')
    .select(requestColumns)
    .where((eb) => eb.and({ campaign_id: campaignId, state: 'waiting' }))
    .executeTakeFirst()
}

/** One that waits, and would mail this list. */
export async function findRequestFor({ db }: Context, list: string): Promise<Request | undefined> {
  const waiting = await db.selectFrom('approvals').select(requestColumns).where('state', '=', 'waiting').execute()
  return waiting.find(({ lists }) => JSON.parse(lists).includes(list))
}

export async function addRequest(context: Context, request: NewRequest): Promise<Request> {
  const added = await context.db
    .insertInto('approvals')
    .values({ ...request, version: randomToken(), state: 'waiting', asked_at: context.clock.now() })
    .returning(requestColumns)
    .executeTakeFirstOrThrow()
  await recordAudit(context, added.asked_by, 'approval.ask', { campaign_id: added.campaign_id, kind: added.kind })
  return added
}

const auditedAs = { approved: 'approve', rejected: 'reject', withdrawn: 'withdraw', replaced: null }

/** Returns nothing if it no longer waited. */
export async function endRequest(
  context: Context,
  { id }: Pick<Request, 'id'>,
  state: Ending,
  actor: string,
  reason: string | null = null,
): Promise<Request | undefined> {
  const ended = await context.db
    .updateTable('approvals')
    .set({ state, decided_by: actor, decided_at: context.clock.now(), reason, content: null })
    .where((eb) => eb.and({ id, state: 'waiting' }))
    .returning(requestColumns)
    .executeTakeFirst()
  if (ended && auditedAs[state]) {
    const { campaign_id, kind, asked_by } = ended
    await recordAudit(context, actor, `approval.${auditedAs[state]}`, { campaign_id, kind, asked_by })
  }
  return ended
}

/** Ends the request about some content that waits, if one does, and lets go of its campaign. */
export async function endWaitingRequest(
  context: Context,
  contentKey: string | null,
  state: Ending,
  actor: string,
  reason: string,
): Promise<void> {
  const waiting = (await listRequestsAbout(context, contentKey)).find(({ state }) => state === 'waiting')
  if (!waiting) return
  await endRequest(context, waiting, state, actor)
  await releaseDraft(context, waiting.campaign_id, reason)
}

export async function approvalOf(context: Context, campaignId: number): Promise<CampaignStats['approval']> {
  if (await findWaitingRequest(context, campaignId)) return 'waiting'
  return (await requireCampaign(context, campaignId)).is_unapproved ? 'refused' : null
}

export function changedMeanwhile(): CipherError {
  return new CipherError('conflict', 'This request was changed or decided just now. Look at it again.')
}

/** Only a private list may get restricted mail, and its name may be a client's. No notice quotes such a request. */
export function isConfidential({ lists }: Request): boolean {
  return privateAmong(JSON.parse(lists)).length > 0
}

/** For a campaign that has been cancelled. */
export async function withdrawRequestOf(context: Context, campaignId: number, actor: string): Promise<void> {
  const waiting = await findWaitingRequest(context, campaignId)
  if (waiting) await endRequest(context, waiting, 'withdrawn', actor)
}
