import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { each } from '../../components/each.ts'
import { type ArchiveIndex, archivePath } from '../../shared/archive.ts'
import { longDate } from '../../shared/dates.ts'
import { KindLabel } from './kind-label.tsx'

const otherHeadlines = 3

export function Entry({ entry }: { entry: ArchiveIndex['entries'][number] }): ReactNode {
  const { slug, date, kind, title, headlines, excerpt } = entry
  const [lead = title, ...others] = kind === 'alert' ? [title, ...headlines] : headlines
  return (
    <article className="group relative grid gap-x-14 gap-y-3 border-b py-8 md:grid-cols-[12rem_minmax(0,48rem)]">
      <p className="flex items-center gap-3 md:flex-col md:items-start md:pt-1.5">
        <time dateTime={date} className="text-sm text-tint tabular-nums">
          {longDate(date)}
        </time>
        <KindLabel kind={kind} />
      </p>
      <div className="min-w-0 wrap-break-word">
        <h3 dir="auto" className="text-subheading transition-colors group-hover:text-accent">
          <Link to={`${archivePath}/${slug}`} className="card-link">
            {lead}
          </Link>
        </h3>
        {excerpt ? (
          <p dir="auto" className="mt-3 text-muted">
            {excerpt.before}
            <mark className="rounded-sm bg-tint/20 px-0.5 text-text">{excerpt.match}</mark>
            {excerpt.after}
          </p>
        ) : (
          <ul className="grid gap-1 text-muted not-empty:mt-3">
            {each(others.slice(0, otherHeadlines), (headline) => (
              <li dir="auto">{headline}</li>
            ))}
          </ul>
        )}
      </div>
    </article>
  )
}
