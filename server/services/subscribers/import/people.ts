import { addressKey } from '../../../../client/shared/email-address.ts'
import { plural } from '../../../../client/shared/plural.ts'
import type { SubscriberStatus } from '../../../../db/tables/subscribers.ts'
import type { DateOrder } from '../../../config.ts'
import { toMask } from '../list-mask.ts'
import { readingsOf } from './dates.ts'
import { type Entry, type InvalidEntry, quote, readEntries } from './entries.ts'
import type { Survey } from './survey.ts'

/** A valid row, in the light of the whole file. */
export interface Person {
  line: number
  email: string
  key: string
  status: SubscriberStatus
  lists: number
  source: string
  ipAddress: string | null
  optedInAt: number | null
  /** For the consent record. */
  provenance: string
  /** Why the status is anything but active, and since when. */
  because: string
  leftAt: number | null
}

export interface Reading {
  survey: Survey
  now: number
  /** The setting, for a file that does not show its own order. */
  dateOrder: DateOrder | null
  warnings: string[]
}

const doubts = {
  ambiguous: 'can be read day first or month first, so the later reading was taken. CIPHER_DATE_ORDER settles it',
  unreadable: 'cannot be read as a past date, so the time of the import stands in',
}
type Doubt = keyof typeof doubts

/** Adds to `warnings` once the last row has been read. */
export async function* readPeople(reading: Reading): AsyncGenerator<Person | InvalidEntry> {
  const imported = `Imported on ${new Date(reading.now).toISOString().slice(0, 10)} from ${reading.survey.name}`
  const doubted = new Map<Doubt, { count: number; example: string }>()
  for await (const entry of readEntries(reading.survey)) {
    if ('reason' in entry) {
      yield entry
      continue
    }
    const { line, optedIn } = entry
    const times = pastTimes(reading, optedIn?.text)
    if (optedIn && times.length !== 1) {
      const doubt = times.length === 0 ? 'unreadable' : 'ambiguous'
      const { count = 0, example = `line ${line}, where ${quote(optedIn)}` } = doubted.get(doubt) ?? {}
      doubted.set(doubt, { count: count + 1, example })
    }
    yield toPerson(reading, entry, times[0] ?? null, imported)
  }

  for (const [doubt, { count, example }] of doubted) {
    const rest = 'The consent record keeps the date as written.'
    reading.warnings.push(`${plural(count, 'opt-in time')} ${doubts[doubt]}. The first is on ${example}. ${rest}`)
  }
}

function pastTimes({ survey, dateOrder, now }: Reading, text: string | undefined): number[] {
  return text ? readingsOf(text, survey.dateOrder ?? dateOrder).filter((time) => time <= now) : []
}

function toPerson(reading: Reading, entry: Entry, optedInAt: number | null, imported: string): Person {
  const { line, email, source, ipAddress, optedIn } = entry
  const key = addressKey(email)
  const { status, evidence, line: optOutLine } = reading.survey.optOuts.get(key) ?? entry
  const origin = `${imported}, line ${line}`
  return {
    line,
    email,
    key,
    status,
    lists: toMask(entry.lists),
    source,
    ipAddress,
    optedInAt,
    provenance: optedIn ? `${origin}, where ${quote(optedIn)}.` : `${origin}, which gives no opt-in time.`,
    because: evidence ? `${quote(evidence)}${optOutLine === line ? '' : ` on line ${optOutLine}`}` : '',
    leftAt: pastTimes(reading, evidence?.text)[0] ?? null,
  }
}
