import { createHash } from 'node:crypto'
import { limits } from '../../../client/shared/limits.ts'
import type { Context } from '../../context.ts'
import { formatOf } from './word/format.ts'
import { readInWorker } from './word/in-worker.ts'
import type { Reading } from './word/job.ts'
import { convertToDocx, findLibreOffice } from './word/libreoffice.ts'
import { refusal } from './word/refusals.ts'

export interface ReadBriefing extends Reading {
  fileHash: string
}

export async function readBriefing(
  context: Pick<Context, 'config' | 'installation'>,
  file: Uint8Array,
): Promise<ReadBriefing> {
  if (file.length > limits.wordFileBytes) throw refusal('fileTooLarge')
  const format = formatOf(file)
  const libreOffice = format === 'docx' ? null : findLibreOffice()
  if (format === 'rtf' && !libreOffice) throw refusal('rtf')

  const started = performance.now()
  const allowed = limits.wordReadSeconds * 1000
  const docx = libreOffice ? await convertToDocx(libreOffice, file, format, allowed) : null
  const reading = await readInWorker(
    context.installation.wordReader,
    { file: docx ?? file, isDocx: format === 'docx' || docx !== null, dateOrder: context.config.dateOrder },
    allowed - (performance.now() - started),
  )
  return { ...reading, fileHash: createHash('sha256').update(file).digest('hex') }
}
