import { second } from '../../../client/shared/durations.ts'
import { limits } from '../../../client/shared/limits.ts'
import type { Context } from '../../context.ts'
import { sha256 } from '../../tokens.ts'
import { formatOf } from './word/format.ts'
import { readInWorker } from './word/in-worker.ts'
import type { Reading, Readings } from './word/job.ts'
import { convertToDocx, findLibreOffice } from './word/libreoffice.ts'
import { refusal } from './word/refusals.ts'

export interface ReadBriefing extends Reading {
  fileHash: string
}

type ReaderContext = Pick<Context, 'config' | 'installation'>

export async function readBriefing(context: ReaderContext, file: Uint8Array): Promise<ReadBriefing> {
  const reading = await readWordFile(context, file, 'briefing')
  return { ...reading, fileHash: sha256(file) }
}

export async function readWordFile<As extends keyof Readings>(
  context: ReaderContext,
  file: Uint8Array,
  as: As,
): Promise<Readings[As]> {
  if (file.length > limits.wordFileBytes) throw refusal('fileTooLarge')
  const format = formatOf(file)
  const libreOffice = format === 'docx' ? null : findLibreOffice()
  if (format === 'rtf' && !libreOffice) throw refusal('rtf')

  const started = performance.now()
  const allowed = limits.wordReadSeconds * second
  const docx = libreOffice ? await convertToDocx(libreOffice, file, format, allowed) : null
  return readInWorker(
    context.installation.wordReader,
    { as, file: docx ?? file, isDocx: format === 'docx' || docx !== null, dateOrder: context.config.dateOrder },
    allowed - (performance.now() - started),
  )
}
