import type { PostCompany } from '../../../client/shared/admin/posts.ts'
import type { Context } from '../../context.ts'
import { watchPresence } from '../admins/presence.ts'
import { editionOf, requireRow } from './records.ts'

/** Returns a function that notes that an admin has a post open, and says who else has. */
export function watchEditors(context: Context): (id: number, username: string) => Promise<PostCompany> {
  const othersAt = watchPresence(context)
  return async (id, username) => ({ ...editionOf(await requireRow(context, id)), editors: othersAt(id, username) })
}
