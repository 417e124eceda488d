import { type ReactNode, useState } from 'react'
import type { ImportReport } from '../../shared/admin/subscribers.ts'
import { formatCount } from '../../shared/format-count.ts'
import { describeIgnored, type Verdict, verdictLabels, verdicts } from '../../shared/subscribers.ts'
import { Notice } from '../kit/notice.tsx'
import { Table } from '../kit/table.tsx'
import { label } from './labels.tsx'

const byUrgency: Verdict[] = ['invalid', 'kept_out', 'added', 'existing']

export function ImportResult({ report }: { report: ImportReport }): ReactNode {
  const [shown, setShown] = useState(byUrgency.find((verdict) => report[verdict] > 0) ?? 'added')
  const rows = report.rows.filter(({ verdict }) => verdict === shown)
  return (
    <>
      <Notice tone={report.dry_run ? 'accent' : 'success'}>
        {report.dry_run ? 'This is a preview. Nothing has changed yet.' : 'The import is complete.'}
      </Notice>
      {report.warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      {report.ignored_columns.length > 0 && <Notice tone="warning">{describeIgnored(report.ignored_columns)}</Notice>}
      <div className="grid grid-cols-2 gap-2 sm:grid-cols-4">
        {verdicts.map((verdict) => (
          <button
            key={verdict}
            type="button"
            aria-pressed={verdict === shown}
            className="rounded-lg border px-3 py-2 text-left text-muted hover:bg-raised aria-pressed:border-accent aria-pressed:bg-accent/10"
            onClick={() => setShown(verdict)}
          >
            <span className="block text-lg font-semibold text-text tabular-nums">{formatCount(report[verdict])}</span>{' '}
            {label(verdictLabels[verdict])}
          </button>
        ))}
      </div>
      {rows.length === 0 ? (
        <p className="py-4 text-center text-muted">No row is {verdictLabels[shown]}.</p>
      ) : (
        <Rows rows={rows} total={report[shown]} />
      )}
    </>
  )
}

function Rows({ rows, total }: { rows: ImportReport['rows']; total: number }): ReactNode {
  return (
    <div className="overflow-clip rounded-lg border">
      {total > rows.length && (
        <p className="border-b px-4 py-2 text-muted">The first {formatCount(rows.length)} are listed.</p>
      )}
      <Table label="Rows of the file">
        <thead>
          <tr>
            <th className="w-16">Line</th>
            <th>Address</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ line, email, reason }) => (
            <tr key={`${line} ${email}`} className="align-top">
              <td className="text-muted tabular-nums">{line}</td>
              <td className="wrap-anywhere">
                {email} {reason && <p className="text-muted">{reason}</p>}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  )
}
