import type { ReactNode } from 'react'
import { type Progress, type Statistics, tally } from '../../shared/campaign.ts'
import { formatCount } from '../../shared/format-count.ts'

const segments = { sent: 'bg-accent', failed: 'bg-danger', unknown: 'bg-warning', skipped: 'bg-muted/50' }

export function ProgressBar({ progress }: { progress: Progress }): ReactNode {
  const { recipients, waiting } = progress
  const summary = tally(progress, ' · ')
  return (
    <div>
      <div
        role="progressbar"
        aria-label="Progress"
        aria-valuemax={recipients}
        aria-valuenow={recipients - waiting}
        aria-valuetext={summary}
        className="flex h-1.5 overflow-hidden rounded-full bg-line"
      >
        {(['sent', 'failed', 'unknown', 'skipped'] as const).map((name) => (
          <div
            key={name}
            style={{ width: `${(100 * progress[name]) / recipients}%` }}
            className={`duration-1000 ease-linear motion-safe:transition-[width] ${segments[name]}`}
          />
        ))}
      </div>
      <p className="mt-1.5 text-xs text-muted tabular-nums">{summary}</p>
    </div>
  )
}

export function Figures({ statistics, isTracked }: { statistics: Statistics; isTracked: boolean }): ReactNode {
  const { sent, delivered, bounced, unsubscribed, unique_views, unique_clicks } = statistics
  const share = (count: number): string =>
    `${delivered > 0 ? Math.min(100, Math.round((100 * count) / delivered)) : 0}%`
  const untracked = isTracked ? null : { count: null, note: 'Not tracked' }
  const figures = [
    { label: 'Sent', count: sent, note: `${formatCount(unsubscribed)} unsubscribed` },
    { label: 'Delivered', count: delivered, note: `${formatCount(bounced)} bounced` },
    { label: 'Opened', count: unique_views, note: `${share(unique_views)}, an estimate`, ...untracked },
    { label: 'Clicked', count: unique_clicks, note: share(unique_clicks), ...untracked },
  ]
  return (
    <div className="@container">
      <dl className="grid grid-cols-2 gap-px overflow-hidden rounded-lg border bg-line @md:grid-cols-4">
        {figures.map(({ label, count, note }) => (
          <div key={label} className="bg-surface px-3 py-2.5">
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="text-xl font-semibold tabular-nums">{count === null ? '–' : formatCount(count)}</dd>
            <dd className="text-xs text-muted">{note}</dd>
          </div>
        ))}
      </dl>
    </div>
  )
}
