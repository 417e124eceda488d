import { sql } from 'kysely'
import { copyRow, copyRows, replacedDb, replacedHas } from '../../../../db/replaced.ts'
import type { Context } from '../../../context.ts'
import { refreshPage } from '../../briefings/show-revision.ts'
import { briefingIdIn, briefingKeyOf, markEdited, requireStoredBriefing } from '../../briefings/store.ts'
import { noticeKeyOf, originalKeyOf } from '../../campaigns/reach.ts'
import type { Campaign } from '../../campaigns/status.ts'
import { addLinks, readLinks } from '../../tracking/links.ts'

// A restore undoes no edit and no correction.

/** A briefing is known by its hashes, and may have another id here. Returns the key that the content has here. */
export async function carryBriefing(context: Context, theirKey: string): Promise<string> {
  const { db } = context
  const theirId = briefingIdIn(originalKeyOf(theirKey)) ?? 0
  const theirs = await replacedDb(db).selectFrom('briefings').selectAll().where('id', '=', theirId).executeTakeFirst()
  if (!theirs) return theirKey
  const known = await db
    .selectFrom('briefings')
    .select('id')
    .where((eb) => eb('file_hash', '=', theirs.file_hash).or('text_hash', '=', theirs.text_hash))
    .orderBy('id')
    .executeTakeFirst()
  const briefing_id = known?.id ?? (await copyRow(db, 'briefings', theirId))
  await carryRevisions(context, theirId, briefing_id)

  const stored = await requireStoredBriefing(context, briefingKeyOf(briefing_id))
  if (theirs.is_edited) await markEdited(context, stored)
  if (stored.revisions.length > 1) await refreshPage(context, stored)
  return theirKey === originalKeyOf(theirKey) ? stored.key : noticeKeyOf(stored.key)
}

async function carryRevisions(context: Context, theirId: number, briefing_id: number): Promise<void> {
  const laterNote = sql`do update set is_correction = 1, note = excluded.note, noted_at = excluded.noted_at
    where excluded.is_correction and note is null`
  if (await keepsRevisions(context)) {
    await copyRows(
      context.db,
      'briefing_revisions',
      { briefing_id },
      sql`where briefing_id = ${theirId} on conflict ${laterNote}`,
    )
  }
  // Where they are lost, the briefing itself still has its first text.
  await sql`
    insert or ignore into main.briefing_revisions (briefing_id, number, file_hash, text_hash, created_at, data)
    select id, 1, file_hash, text_hash, created_at, data from main.briefings where id = ${briefing_id}`.execute(
    context.db,
  )
}

function keepsRevisions({ db }: Context): Promise<boolean> {
  return replacedHas(db, 'messages', 'version_of')
}

/** Copies the versions of a campaign's mail that the backup lacks. Each is known by its random token slot. */
export async function carryMessages(context: Context, theirs: Campaign, ours: Campaign): Promise<void> {
  const { db } = context
  if (!(await keepsRevisions(context))) return
  const missing = await replacedDb(db)
    .selectFrom('messages')
    .select('id')
    .where('version_of', '=', theirs.id)
    .where(sql<boolean>`token_slot not in (select token_slot from main.messages where version_of = ${ours.id})`)
    .execute()
  for (const { id } of missing) {
    const message_id = await copyRow(db, 'messages', id, { version_of: ours.id })
    if (id !== theirs.message_id) continue
    const { name, subject, briefing_date, briefing_kind } = theirs
    await db
      .updateTable('campaigns')
      .set({ message_id, name, subject, briefing_date, briefing_kind })
      .where('id', '=', ours.id)
      .execute()
    await addLinks(context, ours.id, await readLinks({ ...context, db: replacedDb(db) }, theirs.id))
  }
}
