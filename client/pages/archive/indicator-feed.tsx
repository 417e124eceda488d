import type { ReactNode } from 'react'
import { useSite } from '../../hooks/use-site.ts'
import { rollingCsvPath } from '../../shared/archive.ts'
import { rollingCsvDays } from '../../shared/indicators.ts'

export function IndicatorFeed(): ReactNode {
  const { baseUrl } = useSite()
  return (
    <section
      id="indicator-feed"
      aria-labelledby="indicator-feed-title"
      className="panel mt-16 grid gap-x-12 gap-y-4 p-5 sm:p-8 lg:grid-cols-2"
    >
      <div>
        <h2 id="indicator-feed-title" className="text-xl font-semibold">
          Indicators for your tools
        </h2>
        <p className="mt-2 text-muted">
          {`One CSV holds the indicators of the last ${rollingCsvDays} days, at an address that never changes. Each briefing also has its own CSV and STIX 2.1 file.`}
        </p>
      </div>
      <div className="min-w-0">
        <a
          href={rollingCsvPath}
          className="link block rounded-md border bg-ink px-4 py-3 font-mono text-sm wrap-anywhere"
        >
          {baseUrl + rollingCsvPath}
        </a>
        <p className="mt-3 text-sm text-muted">
          Poll it hourly, and read the <code>type</code> and <code>value</code> columns. Replace your list each time, so
          that whatever we correct drops out. Send its ETag as <code>If-None-Match</code> to skip an unchanged file.
        </p>
      </div>
    </section>
  )
}
