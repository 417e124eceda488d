import { ArrowLeft, ArrowRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link, useLoaderData } from 'react-router'
import { Metadata } from '../../components/metadata.tsx'
import { SignUpSection } from '../../components/newsletter/sign-up-section.tsx'
import { BackLink } from '../../components/page-intro.tsx'
import { ContentsPanel } from '../../components/reading/contents-panel.tsx'
import { ReadingLayout } from '../../components/reading/reading-layout.tsx'
import { archive } from '../../content/archive.ts'
import { company } from '../../content/company.ts'
import { type ArchivedBriefing, nameOf } from '../../shared/archive.ts'
import { longDate } from '../../shared/dates.ts'
import { KindLabel } from '../archive/kind-label.tsx'
import { Corrections } from './corrections.tsx'
import { Indicators, indicatorsEntry } from './indicators.tsx'
import { BriefingNotFound } from './not-found.tsx'
import { PatchFirstBox } from './patch-first.tsx'
import { outlineOf, Sections } from './sections.tsx'

export function Page(): ReactNode {
  const briefing = useLoaderData<ArchivedBriefing | null>()
  return briefing ? <Briefing key={briefing.slug} briefing={briefing} /> : <BriefingNotFound />
}

function Briefing({ briefing }: { briefing: ArchivedBriefing }): ReactNode {
  const { slug, date, kind, title, tlp, headlines, sections, corrections } = briefing
  const outline = [...outlineOf(sections), ...(briefing.indicators.length > 0 ? [indicatorsEntry] : [])]
  return (
    <div className="pb-20 lg:pb-32">
      <Metadata
        title={nameOf(briefing)}
        description={headlines.slice(0, 3).join(' · ') || archive.description}
        path={`${archive.path}/${slug}`}
        parent={{ label: archive.title, path: archive.path }}
        article={{
          publishDate: date,
          modifiedDate: corrections[0]?.date ?? date,
          author: company.name,
          category: archive.title,
        }}
      />
      <article className="shell pt-28 lg:pt-36">
        <BackLink label="All Briefings" path={archive.path} />
        <header className="pt-10 pb-12 lg:pb-16">
          <p className="flex flex-wrap items-center gap-4">
            <time dateTime={date} className="eyebrow">
              {longDate(date)}
            </time>
            <KindLabel kind={kind} />
            {tlp && <span className="chip font-mono">{`TLP:${tlp}`}</span>}
          </p>
          <h1 dir="auto" className="mt-5 max-w-4xl text-heading wrap-break-word xl:text-[3.5rem]">
            {title}
          </h1>
        </header>
        <ReadingLayout panel={outline.length > 0 && <ContentsPanel title="In This Briefing" entries={outline} />}>
          <Corrections corrections={corrections} />
          <PatchFirstBox box={briefing.patch_first} />
          <Sections sections={sections} />
          <Indicators {...briefing} />
          <Neighbours {...briefing} />
        </ReadingLayout>
      </article>
      <SignUpSection />
    </div>
  )
}

function Neighbours({ older, newer }: ArchivedBriefing): ReactNode {
  if (!older && !newer) return null
  return (
    <nav aria-label="Other briefings" className="mt-16 flex flex-wrap gap-3 border-t pt-8">
      {older && (
        <Link to={`${archive.path}/${older.slug}`} rel="prev" className="button button-quiet">
          <ArrowLeft size={18} /> {longDate(older.date)}
        </Link>
      )}
      {newer && (
        <Link to={`${archive.path}/${newer.slug}`} rel="next" className="button button-quiet ml-auto">
          {longDate(newer.date)} <ArrowRight size={18} />
        </Link>
      )}
    </nav>
  )
}
