import { may } from '../../../../client/shared/roles.ts'
import { isRestricted } from '../../../../client/shared/tlp.ts'
import type { Context } from '../../../context.ts'
import { CipherError } from '../../../errors.ts'
import { type Admin, authorKeyOf } from '../../admins/admin.ts'
import { currentMarking } from '../store.ts'
import type { Upload } from './store.ts'

/**
 * Whoever may send sees every briefing. An analyst sees a restricted one only if they uploaded or began it. A marking
 * counts whether it is the file's own, typed into its draft, or on a later upload of the same text.
 */
export async function maySeeUpload(context: Context, admin: Admin, upload: Upload): Promise<boolean> {
  if (may(admin, 'send') || upload.author === authorKeyOf(admin)) return true
  const drafts = await context.db
    .selectFrom('briefing_drafts')
    .select('tlp')
    .where('upload_token', '=', upload.token)
    .execute()
  const marking = await currentMarking(context, { briefing: upload.briefing, text_hash: upload.textHash })
  return !isRestricted(marking) && !drafts.some(({ tlp }) => isRestricted(tlp))
}

export async function requireUploadAccess(context: Context, admin: Admin, upload: Upload): Promise<Upload> {
  if (await maySeeUpload(context, admin, upload)) return upload
  throw restrictedError()
}

export function restrictedError(): CipherError {
  return new CipherError('forbidden', 'This briefing is restricted. Only its author, editors and admins can see it.')
}
