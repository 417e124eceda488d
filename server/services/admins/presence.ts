import { editorHeartbeat } from '../../../client/shared/admin/presence.ts'
import type { Context } from '../../context.ts'

/**
 * Returns a function that notes that an admin has a record open, and names the others who have. It is only a courtesy,
 * so memory will do: a save is guarded by the record's revision.
 */
export function watchPresence({ clock }: Context): (id: number, username: string) => string[] {
  let visits: { id: number; username: string; at: number }[] = []
  return (id, username) => {
    const now = clock.now()
    visits = visits.filter(
      (visit) => now - visit.at < 3 * editorHeartbeat && !(visit.id === id && visit.username === username),
    )
    const others = visits.filter((visit) => visit.id === id).map((visit) => visit.username)
    visits.push({ id, username, at: now })
    return others
  }
}
