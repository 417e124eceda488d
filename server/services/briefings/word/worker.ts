import { parentPort } from 'node:worker_threads'
import { CipherError } from '../../../errors.ts'
import { articleOf } from '../../posts/word/article.ts'
import { briefingOf } from '../layout/briefing.ts'
import type { WordDocument } from '../layout/document.ts'
import type { Answer, Job, Reading } from './job.ts'
import { readDocument } from './read-document.ts'
import { textHashOf } from './text-hash.ts'

parentPort?.on('message', async (job: Job) => parentPort?.postMessage(await answer(job)))

async function answer(job: Job): Promise<Answer> {
  try {
    return { reading: (job.as === 'article' ? articleOf : readingOf)(await readDocument(job), job.dateOrder) }
  } catch (error) {
    if (error instanceof CipherError) return { code: error.code, message: error.message }
    throw error
  }
}

function readingOf(document: WordDocument, dateOrder: Job['dateOrder']): Reading {
  const briefing = briefingOf(document, dateOrder)
  return {
    briefing,
    textHash: textHashOf(document),
    pictures: [...document.pictures].map(([name, content]) => ({ name, content })),
    isPlainText: document.isPlainText,
    needsLayoutCheck: document.isPlainText || briefing.sections.every(({ kind }) => kind === 'text'),
  }
}
