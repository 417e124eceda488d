import { addressKey } from '../../../../client/shared/email-address.ts'
import type { ListName } from '../../../../client/shared/lists.ts'
import type { Context } from '../../../context.ts'
import { CipherError } from '../../../errors.ts'
import { writeInBulk } from '../../../transact.ts'
import { recordAudit } from '../../maintenance/audit.ts'
import { findByAddress, type Subscriber } from '../subscriber.ts'
import { type Entry, type InvalidEntry, readEntries } from './entries.ts'
import { judge, merge, type Verdict } from './merge.ts'

export interface ImportReport extends Record<Verdict, number> {
  invalid: number
  /** The first of the invalid rows. */
  problems: InvalidEntry[]
}

const maxListedProblems = 1000
const batchSize = 2000

/** Reads the whole file and changes nothing, so that a fault on its last line cannot leave half an import. */
export async function checkImportFile(path: string): Promise<void> {
  let firstProblem: InvalidEntry | undefined
  let hasEntry = false
  for await (const entry of readEntries(path)) {
    if ('reason' in entry) firstProblem ??= entry
    else hasEntry = true
  }
  if (hasEntry) return
  const hint = firstProblem ? ` Line ${firstProblem.line}: ${firstProblem.reason}` : ''
  throw new CipherError('bad_file', `The file has no subscriber in it.${hint}`)
}

/** Mails nobody. Running it again changes nothing more, so an interrupted import can simply be repeated. */
export async function importSubscribers(
  context: Context,
  path: string,
  { lists, actor }: { lists?: readonly ListName[]; actor: string },
): Promise<ImportReport> {
  const report = emptyReport()
  for await (const batch of validBatches(path, report)) {
    await writeInBulk(context, async (context) => {
      const entry = batch.shift()
      if (!entry) return 'done'
      const known = await findByAddress(context, entry.email)
      report[judge(entry, known)]++
      await merge(context, entry, known, lists)
      return 'more'
    })
  }
  const { problems: _, ...counts } = report
  await recordAudit(context, actor, 'subscribers.import', counts)
  return report
}

/** What an import would report. Without a context, that is into an empty database. */
export async function previewImport(context: Context | null, path: string): Promise<ImportReport> {
  const report = emptyReport()
  const seen = new Map<string, Pick<Subscriber, 'status'>>()
  for await (const batch of validBatches(path, report)) {
    for (const entry of batch) {
      const known =
        seen.get(addressKey(entry.email)) ?? (context ? await findByAddress(context, entry.email) : undefined)
      const verdict = judge(entry, known)
      report[verdict]++
      const isOut = verdict === 'kept_out' && known && known.status !== 'active' && known.status !== 'pending'
      seen.set(addressKey(entry.email), {
        status: isOut || verdict === 'existing' ? (known?.status ?? 'active') : entry.status,
      })
    }
  }
  return report
}

function emptyReport(): ImportReport {
  return { added: 0, existing: 0, kept_out: 0, invalid: 0, problems: [] }
}

/** Batches, because a transaction must never wait for the file. */
async function* validBatches(path: string, report: ImportReport): AsyncGenerator<Entry[]> {
  let batch: Entry[] = []
  for await (const entry of readEntries(path)) {
    if (!('reason' in entry)) batch.push(entry)
    else if (report.invalid++ < maxListedProblems) report.problems.push(entry)
    if (batch.length < batchSize) continue
    yield batch
    batch = []
  }
  yield batch
}
