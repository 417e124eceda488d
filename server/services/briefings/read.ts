import type { Context } from '../../context.ts'
import { readInWorker } from '../../documents/in-worker.ts'
import { prepareWordFile } from '../../documents/word/prepare.ts'
import { sha256 } from '../../tokens.ts'
import type { Reading, readWordBriefing } from './layout/reading.ts'

export interface ReadBriefing extends Reading {
  fileHash: string
}

export async function readBriefing(
  { config, installation }: Pick<Context, 'config' | 'installation'>,
  content: Uint8Array,
): Promise<ReadBriefing> {
  const { file, milliseconds } = await prepareWordFile(content)
  const job = { reader: 'wordBriefing', input: { file, dateOrder: config.dateOrder } }
  const reading = await readInWorker<typeof readWordBriefing>(installation.documentWorker, job, milliseconds)
  return { ...reading, fileHash: sha256(content) }
}
