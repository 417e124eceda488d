import { CipherError } from '../../../errors.ts'
import type { WordDocument } from '../layout/document.ts'
import { readDocx } from './docx.ts'
import type { Job } from './job.ts'
import { refusal } from './refusals.ts'

/** Word file to document. Nothing in this step knows what a briefing looks like. */
export async function readDocument({ file, isDocx }: Pick<Job, 'file' | 'isDocx'>): Promise<WordDocument> {
  const readFile = isDocx ? readDocx : (await import('./plain-doc.ts')).readPlainDoc
  try {
    return await readFile(Buffer.from(file.buffer, file.byteOffset, file.length))
  } catch (error) {
    // The parsers throw whatever the damage happens to cause.
    throw error instanceof CipherError ? error : refusal(isDocx ? 'damaged' : 'oldWord')
  }
}
