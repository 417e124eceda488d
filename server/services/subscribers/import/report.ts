import type { ImportedRow, ImportReport } from '../../../../client/shared/admin/subscribers.ts'
import { findAddressColumns } from './columns.ts'
import type { Layout } from './layout.ts'

export const rowsListed = 1000

export function emptyReport({ header, address, ignored }: Layout, isDryRun: boolean): ImportReport {
  const warnings: string[] = []
  if (header && findAddressColumns(header.cells).length === 0) {
    const column = address ? `, and "${address.name}" for the column of addresses` : ''
    warnings.push(`Line ${header.line} holds no address, so it was taken for a heading${column}.`)
  }
  return {
    added: 0,
    existing: 0,
    kept_out: 0,
    invalid: 0,
    rows: [],
    warnings,
    ignored_columns: ignored,
    dry_run: isDryRun,
  }
}

/** Counts every row, and lists the first `listed` of each verdict. */
export function tally(report: ImportReport, row: ImportedRow, listed: number): void {
  if (report[row.verdict]++ < listed) report.rows.push(row)
}

export function inFileOrder(report: ImportReport): ImportReport {
  return { ...report, rows: report.rows.toSorted((a, b) => a.line - b.line) }
}
