import { type ChildProcess, fork } from 'node:child_process'
import { second } from '../../../../client/shared/durations.ts'
import type { Installation } from '../../../installation.ts'
import type { ShareCard } from './share-image.tsx'

export interface Artist {
  /** One call at a time. */
  draw(card: ShareCard): Promise<Buffer>
  dismiss(): void
}

const idleTime = 2 * second

/** Drawing takes over 100 MiB that only the end of a process gives back, so it gets one that ends when idle. */
export function shareArtist(installation: Installation): Artist {
  let child: ChildProcess | undefined
  let timer: NodeJS.Timeout | undefined

  function dismiss(): void {
    clearTimeout(timer)
    if (child?.connected) child.disconnect()
  }

  async function draw(card: ShareCard): Promise<Buffer> {
    clearTimeout(timer)
    if (!child?.connected) child = fork(installation.shareArtist, { execArgv: [], serialization: 'advanced' })
    const png = await ask(child, card)
    timer = setTimeout(dismiss, idleTime)
    return png
  }

  return { draw, dismiss }
}

function ask(child: ChildProcess, card: ShareCard): Promise<Buffer> {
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
