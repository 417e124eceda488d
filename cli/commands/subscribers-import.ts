import { createReadStream, existsSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import type { ImportReport } from '../../client/shared/admin/subscribers.ts'
import { newsletterMessages } from '../../client/shared/newsletter.ts'
import { describeIgnored, verdictLabels, verdicts } from '../../client/shared/subscribers.ts'
import { CipherError } from '../../server/errors.ts'
import { importSubscribers, previewImport } from '../../server/services/subscribers/import/import.ts'
import { withSpooled } from '../../server/services/subscribers/import/spool.ts'
import { type ImportFile, surveyFile } from '../../server/services/subscribers/import/survey.ts'
import { allLists } from '../../server/services/subscribers/mailing-lists.ts'
import { withPathInErrors } from '../files.ts'
import type { Invocation } from '../invocation.ts'
import { printNote, terminalLogger } from '../output.ts'

interface ImportOptions {
  lists?: string[]
  dryRun?: boolean
  all?: boolean
}

/** Good rows need nobody's attention, so a long run of them would only bury the others. */
const goodRowsPrinted = 20

export async function importFile(invocation: Invocation, path: string, options: ImportOptions): Promise<void> {
  const { lists } = options
  if (lists?.length === 0) throw new CipherError('invalid_input', newsletterMessages.listRequired)
  const read = (readable: string): Promise<ImportReport> =>
    run(invocation, { path: readable, name: basename(path), lists }, options)
  const stream = streamAt(path)
  const report = await withPathInErrors(path, stream ? withSpooled(stream, read) : read(path))

  for (const warning of report.warnings) terminalLogger.warn(warning)
  if (report.ignored_columns.length > 0) printNote(describeIgnored(report.ignored_columns))
  if (!invocation.json) printRows(report, options.all ? Number.POSITIVE_INFINITY : goodRowsPrinted)
  const counts = `${verdicts.map((verdict) => `${report[verdict]} ${verdictLabels[verdict]}`).join(', ')}.`
  invocation.print(report, report.dry_run ? `Dry run, nothing changed: ${counts}` : counts)
}

function streamAt(path: string): AsyncIterable<Buffer> | null {
  if (path === '-' || path === '/dev/stdin') return process.stdin
  return existsSync(path) && statSync(path).isFIFO() ? createReadStream(path) : null
}

async function run(invocation: Invocation, file: ImportFile, { dryRun, all }: ImportOptions): Promise<ImportReport> {
  const { actor, config, withContext } = invocation
  const listed = all ? Number.POSITIVE_INFINITY : undefined
  const hasDatabase = existsSync(config.databaseFile)
  const survey = await surveyFile(file, hasDatabase ? await withContext(allLists) : undefined)
  if (!dryRun) return withContext((context) => importSubscribers(context, survey, actor, listed), { create: true })
  if (!hasDatabase) return previewImport({ config }, survey, listed)
  return withContext((context) => previewImport(context, survey, listed))
}

function printRows(report: ImportReport, goodRows: number): void {
  for (const verdict of verdicts) {
    const isGood = verdict === 'added' || verdict === 'existing'
    const rows = report.rows.filter((row) => row.verdict === verdict).slice(0, isGood ? goodRows : undefined)
    for (const { line, email, reason } of rows) {
      const who = verdict === 'invalid' ? JSON.stringify(email) : email
      printNote(`Line ${line}: ${who} ${verdictLabels[verdict]}${reason ? `. ${reason}` : ''}`)
    }
    const more = report[verdict] - rows.length
    if (more > 0) printNote(`… and ${more} more ${verdictLabels[verdict]}. --all lists every row.`)
  }
}
