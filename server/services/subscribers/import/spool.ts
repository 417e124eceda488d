import { createWriteStream } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { limits } from '../../../../client/shared/limits.ts'
import { fileTooLarge } from './format.ts'

/** An import reads its file more than once, so an upload or a pipe is put in a private file for as long as it takes. */
export async function withSpooled<Result>(
  content: AsyncIterable<Buffer>,
  work: (path: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'cipher-import-'))
  try {
    const path = join(folder, 'subscribers.csv')
    await pipeline(withinLimit(content), createWriteStream(path, { mode: 0o600 }))
    return await work(path)
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

async function* withinLimit(content: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let size = 0
  for await (const chunk of content) {
    size += chunk.length
    if (size > limits.subscriberFileBytes) throw fileTooLarge()
    yield chunk
  }
}
