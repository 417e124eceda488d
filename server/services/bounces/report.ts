import type { BounceKind } from '../../../db/tables/bounces.ts'

/** What a report says of one recipient. */
export interface Finding {
  kind: BounceKind
  /** In lower case, or null if the report hides it. */
  email: string | null
  /** The address that the mail was sent to, if it was then forwarded to `email`. */
  forwardedFrom?: string
  /** One line for an admin, in the reporter's own words where it has any. */
  reason: string
}

/** All that passes from the step that reads to the step that acts. */
export interface Report {
  /** Empty for a message that is neither a bounce nor a complaint. */
  findings: Finding[]
  /** Text that holds the name of the mail that the report is about, as its Message-ID does. Empty if it names none. */
  evidence: string
}
