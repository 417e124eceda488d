import { Readable } from 'node:stream'
import { setImmediate } from 'node:timers/promises'
import type { ImportReport } from '../../../../client/shared/admin/subscribers.ts'
import type { SubscriberStatus } from '../../../../db/tables/subscribers.ts'
import type { Config } from '../../../config.ts'
import type { Context } from '../../../context.ts'
import { writeInBulk } from '../../../transact.ts'
import { recordAudit } from '../../audit.ts'
import { type Judgement, judge } from './judge.ts'
import { type Found, lookUp, notInDatabase } from './known.ts'
import { merge } from './merge.ts'
import { type ImportRun, type Person, readPeople } from './people.ts'
import { emptyReport, inFileOrder, rowsListed, tally } from './report.ts'
import type { Survey } from './survey.ts'

const peopleAStep = 100
const peopleABatch = 2000

/** Mails nobody. Running it again changes nothing more, so an interrupted import can simply be repeated. */
export async function importSubscribers(
  context: Context,
  survey: Survey,
  actor: string,
  listed: number = rowsListed,
): Promise<ImportReport> {
  const report = emptyReport(survey.layout, false)
  const run = { survey, now: context.clock.now(), dateOrder: context.config.dateOrder, warnings: report.warnings }

  // Read one batch ahead, so that the file is parsed during the pauses between transactions.
  const ahead: AsyncIterable<Person[][]> = Readable.from(batches(run, report, listed), { highWaterMark: 1 })
  for await (const steps of ahead) {
    await writeInBulk(context, async (context) => {
      const found = await lookUp(context, steps.shift() ?? [])
      const judged = found.map((known) => ({ ...known, ...judge(known.person, known) }))
      await merge(context, judged)
      for (const row of judged) count(report, row.person, row, listed)
      return steps.length > 0 ? 'more' : 'done'
    })
  }
  const { added, existing, kept_out, invalid } = report
  await recordAudit(context, actor, 'subscribers.import', { added, existing, kept_out, invalid })
  return inFileOrder(report)
}

/** What an import would report. Given only the settings, that is into a database that does not exist yet. */
export async function previewImport(
  target: Context | { config: Config },
  survey: Survey,
  listed: number = rowsListed,
): Promise<ImportReport> {
  const context = 'db' in target ? target : null
  const report = emptyReport(survey.layout, true)
  const now = (context?.clock ?? Date).now()
  const run = { survey, now, dateOrder: target.config.dateOrder, warnings: report.warnings }
  const wouldBe = new Map<string, SubscriberStatus>()

  for await (const steps of batches(run, report, listed)) {
    for (const people of steps) {
      const found: Found[] = context
        ? await lookUp(context, people)
        : people.map((person) => ({ person, ...notInDatabase }))
      for (const { person, ...known } of found) {
        const judgement = judge(person, { ...known, status: wouldBe.get(person.key) ?? known.status })
        if (judgement.action) wouldBe.set(person.key, person.status)
        count(report, person, judgement, listed)
      }
      await setImmediate()
    }
  }
  return inFileOrder(report)
}

function count(report: ImportReport, { line, email }: Person, { verdict, reason }: Judgement, listed: number): void {
  tally(report, { line, email, verdict, reason }, listed)
}

/** Batches, because a transaction must never wait for the file. Each is cut into steps that hold no address twice. */
async function* batches(run: ImportRun, report: ImportReport, listed: number): AsyncGenerator<Person[][]> {
  let steps: Person[][] = []
  let step = new Map<string, Person>()
  let size = 0
  for await (const row of readPeople(run)) {
    if ('reason' in row) {
      tally(report, { ...row, verdict: 'invalid' }, listed)
      continue
    }
    if (step.size === peopleAStep || step.has(row.key)) {
      size += step.size
      steps.push([...step.values()])
      step = new Map()
    }
    if (size >= peopleABatch) {
      yield steps
      steps = []
      size = 0
    }
    step.set(row.key, row)
  }
  yield [...steps, [...step.values()]]
}
