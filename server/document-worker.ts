// The worker in which documents are read, under a cap on time and memory: see documents/in-worker.ts.
import { isArrayBuffer } from 'node:util/types'
import { getHeapStatistics } from 'node:v8'
import { parentPort } from 'node:worker_threads'
import { megabyte } from '../client/shared/limits.ts'
import type { Answer, Job, Reader } from './documents/in-worker.ts'
import { CipherError } from './errors.ts'

/** Loaded when they are needed, so that a post in Markdown does not wait for the Word reader to load. */
const readers: Record<string, () => Promise<Reader>> = {
  wordBriefing: async () => (await import('./services/briefings/layout/reading.ts')).readWordBriefing,
  markdownBriefing: async () => (await import('./services/briefings/layout/markdown-reading.ts')).readMarkdownBriefing,
  wordPost: async () => (await import('./services/posts/from-word.ts')).readWordPost,
  markdownPost: async () => (await import('./services/posts/from-markdown.ts')).readMarkdownPost,
}

parentPort?.on('message', async ({ reader, input }: Job<never>) => {
  const read = await readers[reader]?.()
  if (!read) throw new Error(`There is no reader called ${reader}.`)
  parentPort?.postMessage('started')
  const outcome = await read(input).then(
    (result) => ({ result }),
    (error: unknown) => {
      if (error instanceof CipherError) return { code: error.code, message: error.message, details: error.details }
      throw error
    },
  )
  const { total_heap_size, external_memory } = getHeapStatistics()
  const answer: Answer = {
    ...outcome,
    holdsMuchMemory: total_heap_size > 80 * megabyte || external_memory > 24 * megabyte,
  }
  const pictures = ('result' in outcome && outcome.result.pictures) || []
  parentPort?.postMessage(answer, [...new Set(pictures.map(({ content }) => content.buffer))].filter(isArrayBuffer))
})
