import type { Briefing } from '../../../../client/shared/briefing.ts'
import type { DateOrder } from '../../../config.ts'
import type { WordFile } from '../../../documents/word/prepare.ts'
import { readWord, type WordReading } from '../../../documents/word/read.ts'
import { briefingOf } from './briefing.ts'
import { isSectionName } from './vocabulary.ts'

export interface Reading extends Omit<WordReading, 'outline'> {
  briefing: Briefing
  /** No briefing section was recognised, or the file could only be read as plain text. */
  needsLayoutCheck: boolean
}

/** Runs in the document worker. */
export async function readWordBriefing(input: { file: WordFile; dateOrder: DateOrder | null }): Promise<Reading> {
  const { outline, textHash, pictures, isPlainText } = await readWord(input.file, { isKnownHeading: isSectionName })
  const briefing = briefingOf(outline, input.dateOrder)
  return {
    briefing,
    textHash,
    pictures,
    needsLayoutCheck: isPlainText || briefing.sections.every(({ kind }) => kind === 'text'),
    isPlainText,
  }
}
