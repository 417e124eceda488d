import type { Briefing } from '../../../../client/shared/briefing.ts'
import type { DateOrder } from '../../../config.ts'
import type { ErrorCode } from '../../../errors.ts'
import type { Article } from '../../posts/word/article.ts'

/** What the worker is asked to read: a .docx, or else a .doc as plain text. */
export interface Job<As extends keyof Readings = keyof Readings> {
  as: As
  file: Uint8Array
  isDocx: boolean
  dateOrder: DateOrder | null
}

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

export interface Readings {
  briefing: Reading
  article: Article
}

export type Answer<As extends keyof Readings = keyof Readings> =
  { reading: Readings[As] } | { code: ErrorCode; message: string }
