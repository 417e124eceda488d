import { editorHeartbeat } from '../../../client/shared/admin/post-rules.ts'
import type { PostCompany } from '../../../client/shared/admin/posts.ts'
import type { Context } from '../../context.ts'
import { editionOf, requireRow } from './records.ts'

/**
 * Returns a function that notes that an admin has a post open, and says who else has. It is only a courtesy, so memory
 * will do: a save is guarded by the post's revision.
 */
export function watchEditors(context: Context): (id: number, username: string) => Promise<PostCompany> {
  let visits: { id: number; username: string; at: number }[] = []
  return async (id, username) => {
    const edition = editionOf(await requireRow(context, id))
    const now = context.clock.now()
    visits = visits.filter(
      (visit) => now - visit.at < 3 * editorHeartbeat && !(visit.id === id && visit.username === username),
    )
    const editors = visits.filter((visit) => visit.id === id).map((visit) => visit.username)
    visits.push({ id, username, at: now })
    return { ...edition, editors }
  }
}
