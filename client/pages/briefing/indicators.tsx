import { Check, Copy, Download } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Link } from 'react-router'
import { useHydrated } from '../../hooks/use-browser.ts'
import { type ArchivedBriefing, archivePath } from '../../shared/archive.ts'
import {
  type Indicator,
  indicatorFileLabels,
  indicatorFiles,
  indicatorLabels,
  refang,
  rollingCsvDays,
} from '../../shared/indicators.ts'
import { plural } from '../../shared/plural.ts'

export const indicatorsEntry = { id: 'indicators', label: 'Indicators for your tools', level: 1 } as const

const mostUnfolded = 12

/** The last press of a Copy button. `of` is its indicator, or null for all of them. */
interface Copying {
  of: Indicator | null
  isDone: boolean
}

/** The page holds only defanged values. The real ones are made as they are copied. */
export function Indicators({ slug, indicators }: Pick<ArchivedBriefing, 'slug' | 'indicators'>): ReactNode {
  const canCopy = useHydrated()
  const [last, setLast] = useState<Copying | null>(null)
  if (indicators.length === 0) return null

  async function copy(of: Indicator | null): Promise<void> {
    try {
      await navigator.clipboard.writeText((of ? [of] : indicators).map(({ value }) => refang(value)).join('\n'))
      setLast({ of, isDone: true })
    } catch {
      setLast({ of, isDone: false })
    }
  }
  const iconFor = (of: Indicator | null): ReactNode =>
    last?.isDone && last.of === of ? <Check size={18} className="text-success" /> : <Copy size={18} />
  const failure = (of: Indicator | null): ReactNode =>
    last?.isDone === false &&
    last.of === of && (
      <p role="alert" className="col-span-full w-full py-1 text-sm text-danger">
        Your browser refused to copy. The CSV has the same values.
      </p>
    )
  const list = (some: Indicator[]): ReactNode => (
    <ul>
      {some.map((indicator) => (
        <li
          key={indicator.value}
          className="grid min-h-13 grid-cols-[minmax(0,1fr)_auto] items-center gap-x-2 border-t py-1 pr-2 pl-5 sm:pr-3 sm:pl-6"
        >
          <span className="flex gap-x-4 gap-y-0.5 py-1.5 max-sm:flex-col sm:items-baseline">
            <span className="flex-none text-xs text-muted sm:w-16">{indicatorLabels[indicator.type]}</span>{' '}
            <code dir="ltr" className="min-w-0 font-mono text-[0.8125rem] wrap-anywhere">
              {indicator.value}
            </code>
          </span>
          {canCopy && (
            <button
              type="button"
              aria-label={`Copy ${indicator.value}`}
              title="Copy"
              className="icon-button"
              onClick={() => copy(indicator)}
            >
              {iconFor(indicator)}
            </button>
          )}
          {failure(indicator)}
        </li>
      ))}
    </ul>
  )

  return (
    <section aria-labelledby={indicatorsEntry.id} className="panel mt-16">
      <div className="p-5 sm:p-6">
        <h2 id={indicatorsEntry.id} tabIndex={-1} className="scroll-mt-8 text-xl font-semibold outline-none">
          {indicatorsEntry.label}
        </h2>
        <p className="mt-2 text-sm text-muted">
          They are defanged here. A copy or a download has the real values, so handle it with care. You can also{' '}
          <Link to={`${archivePath}#indicator-feed`} className="link">{`poll the last ${rollingCsvDays} days`}</Link>.
        </p>
        <div className="mt-5 flex flex-wrap gap-3 max-sm:*:grow">
          {indicatorFiles.map((file) => (
            <a
              key={file}
              href={`${archivePath}/${slug}/${file}`}
              aria-label={`Download ${indicatorFileLabels[file]}`}
              className="button button-quiet"
            >
              <Download size={18} /> {indicatorFileLabels[file]}
            </a>
          ))}
          {canCopy && (
            <button type="button" className="button button-quiet" onClick={() => copy(null)}>
              {iconFor(null)} Copy all
            </button>
          )}
          {failure(null)}
        </div>
        <p role="status" className="sr-only">
          {last?.isDone && `Copied ${last.of?.value ?? plural(indicators.length, 'indicator')}`}
        </p>
      </div>
      {list(indicators.slice(0, mostUnfolded))}
      {indicators.length > mostUnfolded && (
        <details>
          <summary className="cursor-pointer border-t px-5 py-3.5 text-sm text-muted hover:text-text sm:px-6">
            {`${indicators.length - mostUnfolded} more`}
          </summary>
          {list(indicators.slice(mostUnfolded))}
        </details>
      )}
    </section>
  )
}
