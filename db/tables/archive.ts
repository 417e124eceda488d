import type { Generated } from 'kysely'
import type { BriefingKind, Time } from './columns.ts'

/** A briefing as the site shows it. A withdrawn one keeps its row, and so its address. */
interface ArchiveTable {
  id: Generated<number>
  content_key: string
  campaign_id: number
  /** It is `waiting` until its campaign starts. */
  state: 'waiting' | 'published' | 'withdrawn'
  slug: string
  date: string
  title: string
  tlp: 'CLEAR' | null
  /** JSON. */
  headlines: string
  text: string
  /** JSON. */
  sections: string
  kind: BriefingKind
  /** The dated notes, as JSON. */
  corrections: string
  /** The box, or null, as JSON. */
  patch_first: Generated<string>
  /** The history of its indicators, as JSON. Null until the server has looked at a page of version 1.0. */
  indicators: string | null
  /** When it first went up. */
  published_at: Time | null
}

export interface ArchiveTables {
  archive: ArchiveTable
  /** The addresses that pages had before their date was corrected. */
  archive_slugs: { slug: string; archive_id: number }
  archive_search: { rowid: number; words: string }
}
