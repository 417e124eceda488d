import { limits, megabyte } from '../../../client/shared/limits.ts'
import { CipherError } from '../../errors.ts'

/** Notepad and PowerShell also write UTF-16 and Windows-1252. */
export function decodeMarkdown(file: Uint8Array): string {
  if (file.length > limits.markdownFileBytes) {
    throw new CipherError('too_large', `The file is over the limit of ${limits.markdownFileBytes / megabyte} MB.`)
  }
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[file.subarray(0, 2).join()] ?? 'utf-8'
  let text: string
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(file)
  } catch {
    text = new TextDecoder('windows-1252').decode(file)
  }
  if (text.includes('\0') || text.startsWith('%PDF-')) {
    throw new CipherError('bad_file', 'The file is neither Markdown nor a Word document.')
  }
  if (!text.trim()) throw new CipherError('bad_file', 'The file is empty.')
  return text.replace(/\r\n?/g, '\n')
}
