import type { ReactNode } from 'react'
import { each } from '../../components/each.ts'
import { creditEnding, leadOf, type PatchFirst, patchFirstWords, rowsOf } from '../../shared/patch-first.ts'

export function PatchFirstBox({ box }: { box: PatchFirst | null }): ReactNode {
  if (!box) return null
  const { title, ransomware, source, sourceUrl } = patchFirstWords
  const { rows, others } = rowsOf(box)
  return (
    <section aria-label={title} className="mb-12 rounded-r-lg border-l-4 border-danger bg-surface px-5 py-5 sm:px-6">
      <h2 className="text-lg font-semibold text-danger">{title}</h2>
      <p className="mt-1 text-sm text-muted">{leadOf(box)}</p>
      <ul className="mt-4">
        {rows.map((flaw) => (
          <li key={flaw.cve} className="flex flex-wrap items-baseline gap-x-4 gap-y-1 border-t py-2.5">
            <span className="font-mono text-sm text-muted sm:min-w-32">{flaw.cve}</span>{' '}
            <strong className="min-w-0 font-medium wrap-anywhere max-sm:order-first max-sm:w-full sm:flex-1">
              {flaw.product}
            </strong>{' '}
            {flaw.ransomware && <em className="text-sm font-medium text-danger not-italic">{ransomware}</em>}
          </li>
        ))}
      </ul>
      {others.length > 0 && (
        <p className="border-t py-2.5 text-sm text-muted">
          {patchFirstWords.others}
          {each(others, ({ cve, words }) => (
            <>
              <span className="whitespace-nowrap text-text">{cve}</span>
              {words}
            </>
          ))}
        </p>
      )}
      <p className="border-t pt-3 text-xs text-muted">
        {'From '}
        <a href={sourceUrl} className="link" rel="noopener">
          {source}
        </a>
        {creditEnding(box)}
      </p>
    </section>
  )
}
