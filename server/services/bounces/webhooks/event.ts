import { z } from 'zod'
import { addressesIn } from '../read/addresses.ts'
import { complaintsBy } from '../read/complaint.ts'
import { diagnoseLabelled } from '../read/diagnosis.ts'
import type { Finding, Report } from '../report.ts'

/** Turns one of a relay's events into a report. Null if it is none, as a delivery, a delay or a new kind of event is. */
export type Translator = (event: unknown) => Report | null

/** Relays leave fields out, set them to null, and change their types. None of that may cost the rest of an event. */
export const text = z.union([z.string(), z.number().transform(String)]).catch('')

interface RelayEvent {
  /** What the relay makes of it. Undefined if it is no report. */
  label: Finding['kind'] | undefined
  address: string
  /** The words of the server that refused it, or else the relay's own. */
  said: string[]
  evidence: string
}

export function reportOf({ label, address, said, evidence }: RelayEvent): Report | null {
  const [email] = addressesIn(address)
  if (!label || !email) return null
  return {
    findings: label === 'complaint' ? complaintsBy([email]) : [{ email, ...diagnoseLabelled(label, said) }],
    evidence,
  }
}

/** A relay does not try an address on its own suppression list. That is no new bounce, but may be the reader's wish. */
export function labelOfDrop(reason: string): Finding['kind'] {
  if (/unsubscribe/i.test(reason)) return 'unsubscribe'
  return /complain|spam report/i.test(reason) ? 'complaint' : 'dropped'
}
