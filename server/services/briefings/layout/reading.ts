import type { Briefing } from '../../../../client/shared/briefing.ts'
import type { DateOrder } from '../../../config.ts'
import { outlineOf } from '../../../documents/outline.ts'
import type { WordFile } from '../../../documents/word/prepare.ts'
import { readWordDocument } from '../../../documents/word/read-document.ts'
import { textHashOf } from '../../../documents/word/text-hash.ts'
import { briefingOf } from './briefing.ts'
import { isSectionName } from './vocabulary.ts'

export interface Reading {
  briefing: Briefing
  /** The same for every saving of one text, in any format. */
  textHash: string
  pictures: { name: string; content: Uint8Array }[]
  /** No briefing section was recognised, or the file could only be read as plain text. */
  needsLayoutCheck: boolean
  /** Some of it was read without its formatting, so hidden text may show. */
  isPlainText: boolean
}

/** Runs in the document worker. */
export async function readWordBriefing(input: { file: WordFile; dateOrder: DateOrder | null }): Promise<Reading> {
  const document = await readWordDocument(input.file)
  const briefing = briefingOf(outlineOf(document, { isKnownHeading: isSectionName }), input.dateOrder)
  return {
    briefing,
    textHash: textHashOf(document),
    pictures: [...document.pictures].map(([name, content]) => ({ name, content })),
    needsLayoutCheck: document.isPlainText || briefing.sections.every(({ kind }) => kind === 'text'),
    isPlainText: document.isPlainText,
  }
}
