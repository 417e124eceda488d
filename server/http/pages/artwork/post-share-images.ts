import { type ChildProcess, fork } from 'node:child_process'
import pLimit from 'p-limit'
import { defaultCategory } from '../../../../client/content/blog.ts'
import { second } from '../../../../client/shared/durations.ts'
import type { PostSummary } from '../../../../client/shared/post.ts'
import type { Installation } from '../../../installation.ts'
import { type PreparedResponse, prepareUncompressed } from '../prepared-response.ts'
import type { ShareCard } from './share-image.tsx'

interface PostShareImages {
  /** Drawn when it is first asked for, and again only when the post's title or category has changed. */
  imageOf(post: PostSummary): Promise<PreparedResponse>
  endProcess(): void
}

const idleTime = 2 * second

/** Drawing takes over 100 MiB that only the end of a process gives back, so it runs in one that ends when idle. */
export function postShareImages(installation: Installation): PostShareImages {
  const cache = new Map<string, { words: string; image: PreparedResponse }>()
  const inTurn = pLimit(1)
  let child: ChildProcess | undefined
  let timer: NodeJS.Timeout | undefined

  function endProcess(): void {
    clearTimeout(timer)
    if (child?.connected) child.disconnect()
  }

  async function draw(card: ShareCard): Promise<Buffer> {
    clearTimeout(timer)
    if (!child?.connected) child = fork(installation.shareImageProcess, { execArgv: [], serialization: 'advanced' })
    const png = await requestImage(child, card)
    timer = setTimeout(endProcess, idleTime)
    return png
  }

  async function findOrDraw({ id, title, category }: PostSummary): Promise<PreparedResponse> {
    const words = `${title}\n${category}`
    const cached = cache.get(id)
    if (cached?.words === words) return cached.image

    const image = prepareUncompressed(
      'image/png',
      await draw({ title, category: category || defaultCategory, seed: Number(id) }),
    )
    cache.set(id, { words, image })
    return image
  }

  return { imageOf: (post) => inTurn(() => findOrDraw(post)), endProcess }
}

function requestImage(child: ChildProcess, card: ShareCard): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const onExit = (): void => reject(new Error('The process that draws share images ended without one.'))
    child.on('error', reject).once('exit', onExit)
    child.once('message', (png: Buffer) => {
      child.off('error', reject).off('exit', onExit)
      resolve(png)
    })
    // A process that could not be started has no channel, and reports that as an error.
    if (child.connected) child.send(card)
  })
}
