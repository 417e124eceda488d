import { CipherError } from '../../errors.ts'
import type { WordDocument } from '../document.ts'
import { type Outline, type OutlineOptions, outlineOf } from '../outline.ts'
import { refusal } from '../refusals.ts'
import { readDocx } from './docx.ts'
import type { WordFile } from './prepare.ts'
import { textHashOf } from './text-hash.ts'

export interface WordReading {
  outline: Outline
  /** The same for every saving of one text, in any format. */
  textHash: string
  pictures: { name: string; content: Uint8Array }[]
  /** Some of it was read without its formatting, so hidden text may show. */
  isPlainText: boolean
}

export async function readWord(file: WordFile, options: OutlineOptions): Promise<WordReading> {
  const document = await readDocument(file)
  return {
    textHash: textHashOf(document),
    outline: outlineOf(document, options),
    pictures: [...document.pictures].map(([name, content]) => ({ name, content })),
    isPlainText: document.isPlainText,
  }
}

async function readDocument({ content, isDocx }: WordFile): Promise<WordDocument> {
  const read = isDocx ? readDocx : (await import('./plain-doc.ts')).readPlainDoc
  try {
    return await read(Buffer.from(content.buffer, content.byteOffset, content.length))
  } catch (error) {
    // The parsers throw whatever the damage happens to cause.
    throw error instanceof CipherError ? error : refusal(isDocx ? 'damaged' : 'oldWord')
  }
}
