import { second } from '../../../client/shared/durations.ts'
import { limits } from '../../../client/shared/limits.ts'
import { refusal } from '../refusals.ts'
import { formatOf } from './format.ts'
import { convertToDocx, findLibreOffice } from './libreoffice.ts'

/** A .docx, or else a .doc that can only be read as plain text. */
export interface WordFile {
  content: Uint8Array
  isDocx: boolean
}

/** Refuses what is no Word file, and converts an old one. `milliseconds` is the time that is left to read it. */
export async function prepareWordFile(content: Uint8Array): Promise<{ file: WordFile; milliseconds: number }> {
  if (content.length > limits.wordFileBytes) throw refusal('fileTooLarge')
  const format = formatOf(content)
  const libreOffice = format === 'docx' ? null : findLibreOffice()
  if (format === 'rtf' && !libreOffice) throw refusal('rtf')

  const started = performance.now()
  const allowed = limits.wordReadSeconds * second
  const docx = libreOffice ? await convertToDocx(libreOffice, content, format, allowed) : null
  const file = { content: docx ?? content, isDocx: format === 'docx' || docx !== null }
  return { file, milliseconds: allowed - (performance.now() - started) }
}
