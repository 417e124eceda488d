import type { PostPresence } from '../../../client/shared/admin/posts.ts'
import type { Context } from '../../context.ts'
import { watchPresence } from '../admins/presence.ts'
import { lastSaveOf, requireRow } from './records.ts'

/** Returns a function that notes that an admin has a post open, and says who else has. */
export function watchEditors(context: Context): (id: number, username: string) => Promise<PostPresence> {
  const othersAt = watchPresence(context)
  return async (id, username) => ({ ...lastSaveOf(await requireRow(context, id)), editors: othersAt(id, username) })
}
