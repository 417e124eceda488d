import type { BriefingKind, CorrectionNote, Section } from './briefing.ts'
import { longDate } from './dates.ts'
import type { Indicator } from './indicators.ts'
import type { PatchFirst } from './patch-first.ts'

export const archivePath = '/briefings'
export const archiveFeedPath = `${archivePath}/feed.xml`
export const rollingCsvPath = `${archivePath}/indicators.csv`
export const maxSearchLength = 200

export interface ArchiveEntry {
  slug: string
  /** YYYY-MM-DD. */
  date: string
  kind: BriefingKind
  title: string
  /** Its topics, or an alert's first paragraph. */
  headlines: string[]
}

export interface ArchivedBriefing extends ArchiveEntry {
  tlp: 'CLEAR' | null
  sections: Section[]
  /** Newest first. */
  corrections: CorrectionNote[]
  patch_first: PatchFirst | null
  /** Defanged. */
  indicators: Indicator[]
  older: Pick<ArchiveEntry, 'slug' | 'date'> | null
  newer: Pick<ArchiveEntry, 'slug' | 'date'> | null
}

/** The words around a search's first hit. */
export interface Excerpt {
  before: string
  match: string
  after: string
}

export interface ArchiveQuery {
  search: string
  page: number
}

export interface ArchiveIndex extends ArchiveQuery {
  entries: (ArchiveEntry & { excerpt: Excerpt | null })[]
  total: number
  pages: number
}

/** What a browser's tab and a feed reader call it. */
export function nameOf({ kind, date, title }: ArchiveEntry): string {
  if (kind === 'alert') return `Alert: ${title}`
  return `${kind === 'weekly' ? 'Weekly Threat Review' : 'Threat Briefing'}, ${longDate(date)}`
}

export function readArchiveQuery(query: URLSearchParams): ArchiveQuery {
  const page = /^[1-9]\d{0,5}$/.exec(query.get('page') ?? '')?.[0] ?? 1
  return { search: (query.get('q') ?? '').trim().slice(0, maxSearchLength), page: Number(page) }
}

/** Empty, or starting with "?". */
export function writeArchiveQuery({ search, page }: ArchiveQuery): string {
  const query = String(new URLSearchParams({ ...(search && { q: search }), ...(page > 1 && { page: String(page) }) }))
  return query && `?${query}`
}
