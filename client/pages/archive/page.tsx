import { Rss } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'
import { Link, useLoaderData } from 'react-router'
import { Metadata } from '../../components/metadata.tsx'
import { SignUpSection } from '../../components/newsletter/sign-up-section.tsx'
import { PageIntro } from '../../components/page-intro.tsx'
import { archive } from '../../content/archive.ts'
import { blog } from '../../content/blog.ts'
import { type ArchiveIndex, archiveFeedPath, writeArchiveQuery } from '../../shared/archive.ts'
import { plural } from '../../shared/plural.ts'
import { BriefingNotFound } from '../briefing/not-found.tsx'
import { Entry } from './entry.tsx'
import { IndicatorFeed } from './indicator-feed.tsx'
import { SearchForm, searchAnchor } from './search-form.tsx'

export function Page(): ReactNode {
  const index = useLoaderData<ArchiveIndex | null>()
  return index ? <Archive index={index} /> : <BriefingNotFound />
}

function Archive({ index }: { index: ArchiveIndex }): ReactNode {
  const { search, entries, total } = index
  const results = useRef<HTMLElement>(null)
  // A page opens at its top, where the introduction alone fills a phone's screen.
  useEffect(() => {
    if (index.search === '' && index.page === 1) return
    results.current?.scrollIntoView()
    results.current?.focus({ preventScroll: true })
  }, [index])

  return (
    <div className="pb-20 lg:pb-32">
      <Metadata {...archive} path={search ? undefined : archive.path + writeArchiveQuery(index)} />
      <link rel="alternate" type="application/rss+xml" title={archive.title} href={archiveFeedPath} />
      <PageIntro {...archive} back={{ label: 'Back to Blog', path: blog.path }} />
      <section ref={results} id={searchAnchor} tabIndex={-1} className="shell mb-20 outline-none lg:mb-32">
        <SearchForm key={search} search={search} />
        <div className="mt-10 flex flex-wrap items-baseline gap-x-6 gap-y-2 border-b pb-5 text-sm">
          <h2 className={`mr-auto min-w-0 wrap-anywhere text-muted ${search && 'max-sm:w-full'}`}>
            <span role="status">{plural(total, 'briefing') + (search && ` with “${search}”`)}</span>
          </h2>
          {search && (
            <Link to={archive.path} className="link">
              Show all
            </Link>
          )}
          <a href={archiveFeedPath} className="link inline-flex items-baseline gap-2">
            <Rss size={14} className="self-center" /> RSS feed
          </a>
        </div>
        {total === 0 && (
          <p className="py-10 text-muted">
            {search
              ? 'Try fewer words, a product name or a whole CVE id.'
              : 'Sign up below to get the next one by email.'}
          </p>
        )}
        {entries.map((entry) => (
          <Entry key={entry.slug} entry={entry} />
        ))}
        <Pager {...index} />
        {!search && <IndicatorFeed />}
      </section>
      <SignUpSection />
    </div>
  )
}

function Pager({ search, page, pages }: ArchiveIndex): ReactNode {
  if (pages === 1) return null
  const link = (label: string, to: number, place: string): ReactNode =>
    to >= 1 &&
    to <= pages && (
      <Link to={archive.path + writeArchiveQuery({ search, page: to })} className={`button button-quiet ${place}`}>
        {label}
      </Link>
    )
  return (
    <nav aria-label="Pages" className="mt-10 grid grid-cols-3 items-center">
      {link('Newer', page - 1, 'justify-self-start')}
      <p className="col-start-2 text-center text-sm text-muted">{`Page ${page} of ${pages}`}</p>
      {link('Older', page + 1, 'justify-self-end')}
    </nav>
  )
}
