export interface Verdict {
  /** A problem loses or blocks something now. `skipped` means that the check could not be made. */
  level: 'ok' | 'skipped' | 'warning' | 'problem'
  message: string
  /** What to do about it. */
  advice: string | null
}

export type Finding = { check: string } & Verdict

export const ok = (message: string): Verdict => ({ level: 'ok', message, advice: null })
export const skipped = (message: string, advice: string): Verdict => ({ level: 'skipped', message, advice })
export const warning = (message: string, advice: string): Verdict => ({ level: 'warning', message, advice })
export const problem = (message: string, advice: string): Verdict => ({ level: 'problem', message, advice })

/** The faults that were found, or else the good news. */
export function faultsOr(goodNews: string, faults: (Verdict | false | null | undefined)[]): Verdict[] {
  const found = faults.filter((fault) => !!fault)
  return found.length > 0 ? found : [ok(goodNews)]
}
