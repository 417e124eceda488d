import { type RawBuilder, sql } from 'kysely'
import type {
  DraftFields,
  DraftLastSave,
  DraftPresence,
  DraftRecord,
  ListedDraft,
} from '../../../../client/shared/admin/drafts.ts'
import { tlpLevels } from '../../../../client/shared/briefing.ts'
import { may } from '../../../../client/shared/roles.ts'
import type { Row } from '../../../../db/tables.ts'
import type { Context } from '../../../context.ts'
import { CipherError } from '../../../errors.ts'
import { type Admin, authorKeyOf } from '../../admins/admin.ts'
import { requirePermission } from '../../admins/permissions.ts'
import { watchPresence } from '../../admins/presence.ts'
import { toRecord } from '../../campaigns/reports.ts'
import { requireCampaign } from '../../campaigns/status.ts'
import { routeOf } from '../../queue/queue.ts'
import { maySeeUpload, restrictedError } from '../uploads/access.ts'
import { requireUpload } from '../uploads/store.ts'

export type DraftRow = Row<'briefing_drafts'> & { campaign_id: number | null; author: string | null }

const author = sql<string | null>`(select author from uploads where token = upload_token)`.as('author')

export async function requireDraft(context: Context, id: number): Promise<DraftRow> {
  const all = context.db
    .selectFrom('briefing_drafts')
    .selectAll()
    .select([latestCampaign(context).as('campaign_id'), author])
  const row = await all.where('id', '=', id).executeTakeFirst()
  if (!row) throw new CipherError('not_found', 'There is no such draft. It may have been deleted.')
  return row
}

export async function requireDraftFor(context: Context, admin: Admin, id: number): Promise<DraftRow> {
  const row = await requireDraft(context, id)
  if (!(await maySeeDraft(context, admin, row))) throw restrictedError()
  if (fieldsOf(row).corrects !== null) requirePermission(admin, 'send', 'work on a correction')
  return row
}

async function maySeeDraft(context: Context, admin: Admin, row: DraftRow): Promise<boolean> {
  return may(admin, 'send') || maySeeUpload(context, admin, await requireUpload(context, row.upload_token))
}

export function mayDeleteDraft(admin: Admin, row: DraftRow): boolean {
  return may(admin, 'send') || row.author === authorKeyOf(admin)
}

/** The latest save first. A draft leaves the list once its campaign is sent, unless it has edits that were never confirmed. */
export async function listDrafts(context: Context, admin: Admin): Promise<ListedDraft[]> {
  const campaignId = latestCampaign(context)
  const confirmedAt = sql<number>`coalesce((
    select max(max(revision.created_at), campaigns.created_at) from campaigns
    join briefing_revisions as revision on revision.briefing_id = cast(substr(content_key, length('briefing:') + 1) as integer)
    where campaigns.id = ${campaignId} and status = 'sent'), 0)`
  const rows = await context.db
    .selectFrom('briefing_drafts')
    .selectAll()
    .select([campaignId.as('campaign_id'), author])
    .where('updated_at', '>', confirmedAt)
    .orderBy('updated_at', 'desc')
    .orderBy('id', 'desc')
    .execute()
  const drafts: ListedDraft[] = []
  for (const row of rows) {
    const { kind, title, date, corrects } = fieldsOf(row)
    if ((corrects !== null && !may(admin, 'send')) || !(await maySeeDraft(context, admin, row))) continue
    drafts.push({
      ...(await recordOf(context, row)),
      kind,
      title,
      date,
      corrects,
      may_delete: mayDeleteDraft(admin, row),
    })
  }
  return drafts
}

/** Returns a function that notes that an admin has a draft open, and says who else has. */
export function watchDraftEditors(context: Context): (id: number, admin: Admin) => Promise<DraftPresence> {
  const othersAt = watchPresence(context)
  return async (id, admin) => ({
    ...lastSaveOf(await requireDraftFor(context, admin, id)),
    editors: othersAt(id, admin.username),
  })
}

export function fieldsOf({ fields }: DraftRow): DraftFields {
  return JSON.parse(fields)
}

export async function recordOf(context: Context, row: DraftRow): Promise<DraftRecord> {
  const { id, source, campaign_id } = row
  const campaign = campaign_id === null ? null : toRecord(context, await requireCampaign(context, campaign_id))
  return { id, source, tlp: tlpLevels.find((level) => level === row.tlp) ?? null, campaign, ...lastSaveOf(row) }
}

function lastSaveOf({ revision, updated_at, updated_by }: DraftRow): DraftLastSave {
  return { revision, updated_at: new Date(updated_at).toISOString(), updated_by }
}

/** Found through the upload, so it makes no difference whether the desk, a script or cron sent the briefing. */
function latestCampaign({ config }: Context): RawBuilder<number | null> {
  return sql`(
    select max(campaigns.id) from uploads
    join briefing_revisions as known on known.file_hash = uploads.file_hash or known.text_hash = uploads.text_hash
    join campaigns on content_key = 'briefing:' || known.briefing_id
    where token = upload_token and status != 'cancelled' and route in ('relay', ${routeOf(config)}))`
}
