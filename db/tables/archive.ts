import type { Generated } from 'kysely'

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
}

export interface ArchiveTables {
  archive: ArchiveTable
  archive_search: { rowid: number; words: string }
}
