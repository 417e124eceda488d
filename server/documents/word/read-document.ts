import { CipherError } from '../../errors.ts'
import type { WordDocument } from '../document.ts'
import { refusal } from '../refusals.ts'
import { readDocx } from './docx.ts'
import type { WordFile } from './prepare.ts'

export async function readWordDocument({ content, isDocx }: WordFile): Promise<WordDocument> {
  const read = isDocx ? readDocx : (await import('./plain-doc.ts')).readPlainDoc
  try {
    return await read(Buffer.from(content.buffer, content.byteOffset, content.length))
  } catch (error) {
    // The parsers throw whatever the damage happens to cause.
    throw error instanceof CipherError ? error : refusal(isDocx ? 'damaged' : 'oldWord')
  }
}
