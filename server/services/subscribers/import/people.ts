import { privateAmong } from '../../../../client/shared/admin/list-rules.ts'
import type { Cadence } from '../../../../client/shared/cadence.ts'
import { addressKey } from '../../../../client/shared/email-address.ts'
import { plural } from '../../../../client/shared/plural.ts'
import type { SubscriberStatus } from '../../../../db/tables/subscribers.ts'
import type { DateOrder } from '../../../config.ts'
import { toMask } from '../list-mask.ts'
import { readingsOf } from './dates.ts'
import { type Entry, type InvalidEntry, quote, readEntries } from './entries.ts'
import type { Survey } from './survey.ts'

/** A valid row, with any opt-out that another row of the file has for the same address. */
export interface Person {
  line: number
  email: string
  key: string
  status: SubscriberStatus
  lists: number
  privateLists: string[]
  cadence: Cadence | null
  source: string
  ipAddress: string | null
  optedInAt: number | null
  /** For the consent record. */
  provenance: string
  /** Why the status is anything but active, and since when. */
  because: string
  leftAt: number | null
}

export interface ImportRun {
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
export async function* readPeople(run: ImportRun): AsyncGenerator<Person | InvalidEntry> {
  const imported = `Imported on ${new Date(run.now).toISOString().slice(0, 10)} from ${run.survey.name}`
  const doubted = new Map<Doubt, { count: number; example: string }>()
  for await (const entry of readEntries(run.survey)) {
    if ('reason' in entry) {
      yield entry
      continue
    }
    const { line, optedIn } = entry
    const times = pastTimes(run, optedIn?.text)
    if (optedIn && times.length !== 1) {
      const doubt = times.length === 0 ? 'unreadable' : 'ambiguous'
      const { count = 0, example = `line ${line}, where ${quote(optedIn)}` } = doubted.get(doubt) ?? {}
      doubted.set(doubt, { count: count + 1, example })
    }
    yield toPerson(run, entry, times[0] ?? null, imported)
  }

  for (const [doubt, { count, example }] of doubted) {
    const rest = 'The consent record keeps the date as written.'
    run.warnings.push(`${plural(count, 'opt-in time')} ${doubts[doubt]}. The first is on ${example}. ${rest}`)
  }
}

function pastTimes({ survey, dateOrder, now }: ImportRun, text: string | undefined): number[] {
  return text ? readingsOf(text, survey.dateOrder ?? dateOrder).filter((time) => time <= now) : []
}

function toPerson(run: ImportRun, entry: Entry, optedInAt: number | null, imported: string): Person {
  const { line, email, source, ipAddress, optedIn } = entry
  const key = addressKey(email)
  const { status, evidence, line: optOutLine } = run.survey.optOuts.get(key) ?? entry
  const origin = `${imported}, line ${line}`
  return {
    line,
    email,
    key,
    status,
    lists: toMask(entry.lists),
    privateLists: privateAmong(entry.lists),
    cadence: entry.cadence,
    source,
    ipAddress,
    optedInAt,
    provenance: optedIn ? `${origin}, where ${quote(optedIn)}.` : `${origin}, which gives no opt-in time.`,
    because: evidence ? `${quote(evidence)}${optOutLine === line ? '' : ` on line ${optOutLine}`}` : '',
    leftAt: pastTimes(run, evidence?.text)[0] ?? null,
  }
}
