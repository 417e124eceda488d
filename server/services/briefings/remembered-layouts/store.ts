import type { RememberedLayout } from '../../../../client/shared/admin/briefings.ts'
import type { Context } from '../../../context.ts'
import { CipherError } from '../../../errors.ts'
import { transact } from '../../../transact.ts'
import { recordAudit } from '../../audit.ts'
import type { ReadBriefing } from '../read.ts'
import { mainHeadingsOf } from './headings.ts'
import { canBeRecognised, matchesLayout } from './match.ts'

/** Oldest first. */
export async function listLayouts({ db }: Context): Promise<RememberedLayout[]> {
  const rows = await db.selectFrom('remembered_layouts').selectAll().orderBy('id').execute()
  return rows.map((row) => ({
    ...row,
    headings: JSON.parse(row.headings),
    created_at: new Date(row.created_at).toISOString(),
  }))
}

/** Whether it has a briefing's own sections, or the main headings of a remembered layout. */
export async function hasKnownLayout(context: Context, document: ReadBriefing): Promise<boolean> {
  if (document.isPlainText) return false
  if (!document.needsLayoutCheck) return true
  const headings = mainHeadingsOf(document.briefing)
  return (await listLayouts(context)).some((layout) => matchesLayout(headings, layout.headings))
}

/** Null if its layout can be remembered. */
export function whyNotRemembered({ isPlainText, needsLayoutCheck, briefing }: ReadBriefing): string | null {
  if (isPlainText) return 'it could only be read as plain text'
  if (!needsLayoutCheck) return 'its sections are recognised as they are'
  return canBeRecognised(mainHeadingsOf(briefing)) ? null : 'it has too few main headings to be known again'
}

/** Call it in the send's transaction. It does nothing if the layout is known already, or cannot be remembered. */
export async function rememberLayout(context: Context, document: ReadBriefing, actor: string): Promise<void> {
  if (whyNotRemembered(document) || (await hasKnownLayout(context, document))) return
  const { db, clock, logger } = context
  const { title } = document.briefing
  const headings = JSON.stringify(mainHeadingsOf(document.briefing))
  const { id } = await db
    .insertInto('remembered_layouts')
    .values({ title, headings, created_by: actor, created_at: clock.now() })
    .returning('id')
    .executeTakeFirstOrThrow()
  await recordAudit(context, actor, 'layout.remember', { layout_id: id, title })
  logger.info(`Remembered as layout ${id}: files with much the same main headings now pass the layout check.`)
}

export function forgetLayout(context: Context, id: number, actor: string): Promise<void> {
  return transact(context, async (context) => {
    const removal = context.db.deleteFrom('remembered_layouts').where('id', '=', id)
    const layout = await removal.returning('title').executeTakeFirst()
    if (!layout) throw new CipherError('not_found', `There is no layout ${id}.`)
    await recordAudit(context, actor, 'layout.forget', { layout_id: id, title: layout.title })
  })
}
