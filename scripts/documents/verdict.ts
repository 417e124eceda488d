/** What the check of one file found. */
export interface Verdict {
  path: string
  faults: string[]
  /** Why it could not be checked. */
  skipped?: string
}
