import { longDate } from './dates.ts'

export interface ExploitedFlaw {
  cve: string
  product: string
  /** Known to be used by ransomware. False only means that this is not known. */
  ransomware: boolean
}

/** The flaws of a briefing that CISA lists as exploited, as the catalogue stood on one day. */
export interface PatchFirst {
  /** YYYY-MM-DD. */
  catalogue_date: string
  /** The most urgent first. */
  flaws: ExploitedFlaw[]
  /** The editor turned the box off. */
  is_off?: boolean
}

export const patchFirstWords = {
  title: 'Patch first',
  ransomware: 'Used by ransomware',
  others: 'Also listed: ',
  source: 'CISA’s Known Exploited Vulnerabilities Catalog',
  sourceUrl: 'https://www.cisa.gov/known-exploited-vulnerabilities-catalog',
}

const mostRows = 5

export function shownBox(box: PatchFirst | null | undefined): PatchFirst | null {
  return box && !box.is_off ? box : null
}

/** A box stays short: past a few rows, the other flaws share one paragraph, each as its id and the words after it. */
export function rowsOf({ flaws }: PatchFirst): { rows: ExploitedFlaw[]; others: { cve: string; words: string }[] } {
  const others = flaws.slice(mostRows).map(({ cve, product, ransomware }, index, { length }) => ({
    cve,
    words: ` (${product}${ransomware ? '; used by ransomware' : ''})${index + 1 < length ? ', ' : '.'}`,
  }))
  return { rows: flaws.slice(0, mostRows), others }
}

export function leadOf({ flaws }: PatchFirst): string {
  return `Attackers are known to exploit ${flaws.length === 1 ? 'this flaw' : 'these flaws'}.`
}

/** What follows the source's name. */
export function creditEnding({ catalogue_date }: PatchFirst): string {
  return ` of ${longDate(catalogue_date)}. A flaw that it does not list may still be under attack.`
}
