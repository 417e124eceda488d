import { isDeepStrictEqual } from 'node:util'
import type { CheckedDraft, DraftFields } from '../../../../client/shared/admin/drafts.ts'
import type { Context } from '../../../context.ts'
import { CipherError } from '../../../errors.ts'
import { transact } from '../../../transact.ts'
import { type Admin, actorOf } from '../../admins/admin.ts'
import { requirePermission } from '../../admins/permissions.ts'
import { recordAudit } from '../../audit.ts'
import { requireLists } from '../../subscribers/mailing-lists.ts'
import { checkDraft } from './check.ts'
import { type DraftRow, fieldsOf, mayDeleteDraft, recordOf, requireDraft, requireDraftFor } from './records.ts'

interface DraftSaving {
  fields: DraftFields
  /** The revision that the editor started from. */
  revision: number
}

export async function saveDraft(
  context: Context,
  admin: Admin,
  id: number,
  saving: DraftSaving,
): Promise<CheckedDraft> {
  const { fields, revision } = saving
  if (fields.corrects !== null) requirePermission(admin, 'send', 'work on a correction')
  const before = await requireDraftFor(context, admin, id)
  // Only those that are new, so that removing a list keeps no draft from being saved.
  const saved = fieldsOf(before).lists
  const added = fields.lists.filter((name) => !saved.includes(name))
  if (added.length > 0) await requireLists(context, added)
  const { tlp } = await recordOf(context, before)
  // Before the transaction, which would hold the write lock while the mail is rendered.
  const findings = await checkDraft(context, { upload_id: before.upload_token, tlp }, fields)

  return transact(context, async (context) => {
    const row = await requireDraft(context, id)
    // A save that is sent again, after its answer was lost, has nothing left to do.
    if (!isDeepStrictEqual(fieldsOf(row), fields)) {
      if (row.revision !== revision || row.revision !== before.revision) throw staleError(row)
      const lastSave = { revision: revision + 1, updated_at: context.clock.now(), updated_by: actorOf(admin) }
      const change = { fields: JSON.stringify(fields), tlp: findings.tlp, ...lastSave }
      await context.db.updateTable('briefing_drafts').set(change).where('id', '=', id).execute()
    }
    return { ...(await recordOf(context, await requireDraft(context, id))), ...findings }
  })
}

export function deleteDraft(context: Context, admin: Admin, id: number): Promise<void> {
  return transact(context, async (context) => {
    const row = await requireDraftFor(context, admin, id)
    if (!mayDeleteDraft(admin, row)) requirePermission(admin, 'send', "delete a colleague's draft")
    const { campaign } = await recordOf(context, row)
    const { title, corrects } = fieldsOf(row)
    // Whoever deletes it would think that this stops the mail.
    if (campaign && campaign.status !== 'sent' && !corrects) {
      throw new CipherError(
        'conflict',
        `This is campaign ${campaign.id}, which is ${campaign.status}. Cancel that first.`,
      )
    }
    await context.db.deleteFrom('briefing_drafts').where('id', '=', id).execute()
    await recordAudit(context, actorOf(admin), 'briefing.delete_draft', { id, title })
  })
}

function staleError({ updated_by }: DraftRow): CipherError {
  return new CipherError('conflict', `${updated_by} changed this draft after you opened it, so yours was not saved.`)
}
