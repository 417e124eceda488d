import { existsSync } from 'node:fs'
import {
  checkImportFile,
  type ImportReport,
  importSubscribers,
  previewImport,
} from '../../server/services/subscribers/import/import.ts'
import { requireLists } from '../../server/services/subscribers/list-mask.ts'
import { naming } from '../files.ts'
import type { Invocation } from '../invocation.ts'
import { printNote } from '../output.ts'

interface ImportOptions {
  lists?: string[]
  dryRun?: boolean
}

export async function importFile(invocation: Invocation, path: string, options: ImportOptions): Promise<void> {
  const { actor, print, withContext } = invocation
  const { dryRun = false } = options
  const lists = options.lists && requireLists(options.lists)
  await naming(path, checkImportFile(path))

  const report = dryRun
    ? await preview(invocation, path)
    : await withContext((context) => importSubscribers(context, path, { lists, actor }), { create: true })

  for (const { line, reason } of report.problems) printNote(`Line ${line}: ${reason}`)
  const counts = `${report.added} added, ${report.existing} already there, ${report.kept_out} kept out, ${report.invalid} invalid.`
  print({ ...report, dry_run: dryRun }, dryRun ? `Dry run, nothing changed: ${counts}` : counts)
}

function preview({ config, withContext }: Invocation, path: string): Promise<ImportReport> {
  return existsSync(config.databaseFile)
    ? withContext((context) => previewImport(context, path))
    : previewImport(null, path)
}
