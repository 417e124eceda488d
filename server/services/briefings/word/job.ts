import type { Briefing } from '../../../../client/shared/briefing.ts'
import type { DateOrder } from '../../../config.ts'
import type { ErrorCode } from '../../../errors.ts'

/** What the worker is asked to read: a .docx, or else a .doc as plain text. */
export interface Job {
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
}

export type Answer = { reading: Reading } | { code: ErrorCode; message: string }
