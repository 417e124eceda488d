import type { Flag, Time } from './columns.ts'

/** The copy of CISA's catalogue of known exploited vulnerabilities. It has one row, or none. */
interface KevCatalogueTable {
  id: 1
  version: string
  /** YYYY-MM-DD. */
  released_on: string
  loaded_at: Time
}

interface KevEntriesTable {
  cve: string
  /** With its vendor. */
  product: string
  is_ransomware: Flag
  /** YYYY-MM-DD. */
  added_on: string
}

/** The Patch first box that a briefing's last preview showed, which is the one that a send then carries. */
interface PreviewedBoxesTable {
  text_hash: string
  /** The ids that the text named. */
  cves: string
  /** JSON. */
  box: string
}

export interface KevTables {
  kev_catalogue: KevCatalogueTable
  kev_entries: KevEntriesTable
  previewed_boxes: PreviewedBoxesTable
}
