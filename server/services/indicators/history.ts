import type { Briefing } from '../../../client/shared/briefing.ts'
import { type FoundIndicator, tickedIndicators } from '../../../client/shared/indicators.ts'

/** An indicator from the revision that brought it to the one that took it out. Times are in milliseconds. */
export interface Issued extends Omit<FoundIndicator, 'was_live'> {
  /** How often the value had been revoked before. STIX never takes a revocation back, so each return has a new id. */
  returns: number
  created: number
  modified: number
  revoked?: true
}

/** Every indicator that a briefing has given out. */
export interface History {
  /** What its ids are made from: the hash of the briefing's first text. */
  seed: string
  /** The number of the latest revision in it. */
  revision: number
  created: number
  modified: number
  /** The current ones in reading order, and then the revoked. */
  issued: Issued[]
}

interface Revision {
  number: number
  created_at: number
  briefing: Pick<Briefing, 'indicators' | 'unticked'>
}

export function emptyHistory(seed: string, created: number): History {
  return { seed, revision: 0, created, modified: created - 1, issued: [] }
}

/** The history once this revision is out. */
export function historyAfter(history: History, { number, created_at, briefing }: Revision): History {
  if (number === history.revision) return history
  // A platform takes a change only if its time is later.
  const modified = Math.max(created_at, history.modified + 1)
  const before = new Map(currentIn(history).map((issued) => [issued.value, issued]))
  const revoked = history.issued.filter(({ revoked }) => revoked)
  const revocations = new Map<string, number>()
  for (const { value } of revoked) revocations.set(value, (revocations.get(value) ?? 0) + 1)

  const current = tickedIndicators(briefing).map(({ type, value, context }): Issued => {
    const known = before.get(value)
    before.delete(value)
    if (known) return known.context === context ? known : { ...known, context, modified }
    return { type, value, context, returns: revocations.get(value) ?? 0, created: modified, modified }
  })
  // The words around it were corrected too, and do not live on.
  const gone = [...before.values()].map((issued): Issued => ({ ...issued, context: '', modified, revoked: true }))
  return { ...history, revision: number, modified, issued: [...current, ...revoked, ...gone] }
}

export function currentIn({ issued }: History): Issued[] {
  return issued.filter(({ revoked }) => !revoked)
}
