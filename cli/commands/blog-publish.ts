import { realpath } from 'node:fs/promises'
import { dirname, join, resolve, sep } from 'node:path'
import { limits } from '../../client/shared/limits.ts'
import { CipherError } from '../../server/errors.ts'
import { readPostFile } from '../../server/services/posts/import.ts'
import { type FileOptions, publishFile } from '../../server/services/posts/publish-file.ts'
import { readUpTo, withPathInErrors } from '../files.ts'
import type { Invocation } from '../invocation.ts'
import { terminalLogger } from '../output.ts'

const verbs = {
  published: { created: 'Published', updated: 'Updated', unchanged: 'Already published' },
  draft: { created: 'Saved a draft of', updated: 'Saved a draft of', unchanged: 'Already have a draft of' },
}

export async function publish(invocation: Invocation, path: string, options: FileOptions): Promise<void> {
  const { config, actor, print, withContext } = invocation
  const content = await readUpTo(path, Math.max(limits.wordFileBytes, limits.markdownFileBytes))
  const { outcome, post, warnings } = await withContext(async (context) => {
    const reading = readPostFile(context, { name: path, content }, (picture) => readPicture(dirname(path), picture))
    return publishFile(context, actor, { ...(await withPathInErrors(path, reading)), path: resolve(path) }, options)
  })

  for (const warning of warnings) terminalLogger.warn(warning)
  const { id, body: _body, ...record } = post
  const url = config.baseUrl + (post.status === 'draft' ? `/admin/posts?open=${id}` : `/blog/${post.slug}`)
  print({ id: String(id), ...record, outcome, url, warnings }, `${verbs[post.status][outcome]} “${post.title}”: ${url}`)
}

/** Only from the file's own folder or below it, so that someone else's text cannot publish a private picture. */
async function readPicture(folder: string, picture: string): Promise<Buffer | null> {
  const path = await realpath(join(folder, picture)).catch(() => null)
  if (!path) return null
  if (!path.startsWith(join(await realpath(folder), sep))) {
    throw new CipherError('bad_file', `The picture ${picture} is outside the file's folder. Copy it there.`)
  }
  return readUpTo(path, limits.pictureBytes)
}
