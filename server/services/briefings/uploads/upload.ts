import type { UploadResult } from '../../../../client/shared/admin/briefings.ts'
import type { Context } from '../../../context.ts'
import { transact } from '../../../transact.ts'
import { type Admin, actorOf, authorKeyOf } from '../../admins/admin.ts'
import { recordAudit } from '../../audit.ts'
import { draftOfUpload } from '../drafts/start.ts'
import { readBriefing } from '../read.ts'
import { requireUploadAccess } from './access.ts'
import { requireUpload, storeUpload, type Upload } from './store.ts'

export interface UploadedFile {
  name: string
  content: Uint8Array
  /** Overrides the sports warning, for the send too. */
  force: boolean
}

export async function uploadBriefing(context: Context, file: UploadedFile, admin: Admin): Promise<UploadResult> {
  const actor = actorOf(admin)
  const document = await readBriefing(context, file.content, file.name)
  const isForced = file.force && document.briefing.nba_warning.detected
  return transact(context, async (context) => {
    if (isForced) await recordAudit(context, actor, 'briefing.override', { file: file.name, checks: ['sports'] })
    const upload = await storeUpload(context, document, isForced, authorKeyOf(admin))
    const result = toResult(upload)
    // While the sports warning is unanswered, the upload may still be cancelled.
    if (!result.nba_warning.detected) await draftOfUpload(context, actor, upload, file.name)
    return result
  })
}

export async function reopenUpload(context: Context, token: string): Promise<UploadResult> {
  return toResult(await requireUpload(context, token))
}

export async function showUpload(context: Context, admin: Admin, token: string): Promise<UploadResult> {
  return toResult(await requireUploadAccess(context, admin, await requireUpload(context, token)))
}

function toResult({ briefing, token, isForced }: Upload): UploadResult {
  const nba_warning = isForced ? { detected: false, terms: [], contexts: [] } : briefing.nba_warning
  return { success: true, data: { ...briefing, upload_id: token }, nba_warning }
}
