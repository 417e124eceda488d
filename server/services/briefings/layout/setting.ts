import type { Calendar } from './dates.ts'
import type { BodyText } from './headings.ts'

/** What is known of the whole document while one part of it is laid out. */
export interface Setting extends Calendar {
  body: BodyText
  /** The addresses that the document defangs, without their scheme. */
  indicators: Set<string>
  /** Set in a list of indicators, where a bare address is more likely hostile than a source. */
  isIndicatorList?: boolean
}
