import type { Context } from '../../context.ts'
import { ensureBuiltInPosts } from './seed.ts'

/** Changes whenever a post does, in any process. Cheap enough for a page cache to ask often. */
export async function contentVersion(context: Context): Promise<number> {
  await ensureBuiltInPosts(context)
  const { version } = await context.db.selectFrom('content_version').select('version').executeTakeFirstOrThrow()
  return version
}

let changesMadeHere = 0

/** Call it once a change is committed, and this process shows it on the very next request. */
export function noteContentChange(): void {
  changesMadeHere++
}

export function countChangesMadeHere(): number {
  return changesMadeHere
}
