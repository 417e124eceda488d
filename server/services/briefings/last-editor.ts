import type { Context } from '../../context.ts'
import type { ReadBriefing } from './read.ts'
import { findBriefingKey, findStoredBriefing } from './store.ts'

/** At the desk, whoever last saved its draft. A file is nobody's, unless it stands for a text that was edited since. */
export async function findLastEditor(
  context: Context,
  document: ReadBriefing,
  { isFile }: { isFile?: boolean },
): Promise<string | null> {
  if (isFile) {
    const stored = await findStoredBriefing(context, await findBriefingKey(context, document))
    return stored?.isEdited ? stored.latest.created_by : null
  }
  const draft = await context.db
    .selectFrom('briefing_drafts')
    .innerJoin('uploads', 'token', 'upload_token')
    .select('updated_by')
    .where('text_hash', '=', document.textHash)
    .orderBy('updated_at', 'desc')
    .limit(1)
    .executeTakeFirst()
  return draft?.updated_by ?? null
}
