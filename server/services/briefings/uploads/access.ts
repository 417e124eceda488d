import { may } from '../../../../client/shared/roles.ts'
import { isRestricted } from '../../../../client/shared/tlp.ts'
import type { Context } from '../../../context.ts'
import { CipherError } from '../../../errors.ts'
import { type Admin, authorKeyOf } from '../../admins/admin.ts'
import type { Upload } from './store.ts'

/** Whoever may send sees every briefing. An analyst sees a restricted one only if they uploaded or began it. */
export function maySeeBriefing(admin: Admin, { tlp, author }: { tlp: string | null; author: string | null }): boolean {
  return may(admin, 'send') || !isRestricted(tlp) || author === authorKeyOf(admin)
}

/** A marking that was typed into its draft covers the upload too. */
export async function maySeeUpload({ db }: Context, admin: Admin, upload: Upload): Promise<boolean> {
  if (may(admin, 'send')) return true
  const drafts = await db.selectFrom('briefing_drafts').select('tlp').where('upload_token', '=', upload.token).execute()
  return [upload.briefing, ...drafts].every(({ tlp }) => maySeeBriefing(admin, { tlp, author: upload.author }))
}

export async function requireUploadAccess(context: Context, admin: Admin, upload: Upload): Promise<Upload> {
  if (await maySeeUpload(context, admin, upload)) return upload
  throw restrictedError()
}

export function restrictedError(): CipherError {
  return new CipherError('forbidden', 'This briefing is restricted. Only its author, editors and admins can see it.')
}
