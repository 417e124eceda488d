import type { Context } from '../../context.ts'
import { ensureBuiltInPosts } from './seed.ts'

/** Changes whenever a post does, in any process. Cheap enough for a page cache to ask often. */
export async function contentVersion(context: Context): Promise<number> {
  await ensureBuiltInPosts(context)
  const { version } = await context.db.selectFrom('content_version').select('version').executeTakeFirstOrThrow()
  return version
}
