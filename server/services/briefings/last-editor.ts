import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import type { ReadBriefing } from './read.ts'
import { findBriefingKey, findStoredBriefing } from './store.ts'

type DraftSave = Pick<Row<'briefing_drafts'>, 'revision' | 'updated_at' | 'updated_by'>

/** Whoever last saved its draft. A file has no editor, unless its stored briefing has been edited since. */
export async function findLastEditor(
  context: Context,
  document: ReadBriefing,
  { isFile }: { isFile?: boolean },
): Promise<string | null> {
  if (isFile) {
    const stored = await findStoredBriefing(context, await findBriefingKey(context, document))
    return stored?.isEdited ? stored.latest.created_by : null
  }
  return (await findLastSave(context, document))?.updated_by ?? null
}

/** Of any draft that began as this document. */
export function findLastSave({ db }: Context, { textHash }: ReadBriefing): Promise<DraftSave | undefined> {
  return db
    .selectFrom('briefing_drafts')
    .innerJoin('uploads', 'token', 'upload_token')
    .select(['revision', 'updated_at', 'updated_by'])
    .where('text_hash', '=', textHash)
    .orderBy('updated_at', 'desc')
    .limit(1)
    .executeTakeFirst()
}
