import type { Tlp } from '../../../client/shared/briefing.ts'
import { type IndicatorFile, refang } from '../../../client/shared/indicators.ts'
import { csvLines } from '../../csv.ts'
import { currentIn, type History } from './history.ts'

/** A briefing, as its files describe it. */
export interface Report {
  title: string
  /** YYYY-MM-DD. */
  date: string
  tlp: Tlp | null
  /** Its page, if it is in the archive. */
  url: string | null
  history: History
}

export interface Download {
  name: string
  type: string
  text: string
}

const plainMarks: Record<string, string> = {
  '·': '|',
  '…': '...',
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
  '–': '-',
  '—': '-',
}
const columns = ['type', 'value', 'date', 'context', 'tlp', 'briefing']

export async function downloadOf(report: Report, file: IndicatorFile): Promise<Download> {
  const marking = report.tlp && report.tlp !== 'CLEAR' ? `TLP-${report.tlp.replace('+', '-')}-` : ''
  const name = `${marking}${report.date}-${file}`
  if (file === 'indicators.csv') return csvDownload(name, [report])
  const { stixBundle } = await import('./stix.ts')
  return { name, type: 'application/json; charset=utf-8', text: `${JSON.stringify(stixBundle(report), null, 2)}\n` }
}

/** Without a byte order mark, Excel garbles all but ASCII. */
function plainly(words: string): string {
  return words.replace(/[·…‘’“”–—]/g, (mark) => plainMarks[mark] ?? mark)
}

/** Each value once, from the first report that has it. It is for programs, so it has no byte order mark. */
export function csvDownload(name: string, reports: Report[]): Download {
  const rows = new Map<string, string[]>()
  for (const { date, tlp, url, history } of reports) {
    for (const { type, value, context } of currentIn(history)) {
      if (!rows.has(value))
        rows.set(value, [type, refang(value), date, plainly(context), tlp ? `TLP:${tlp}` : '', url ?? ''])
    }
  }
  return { name, type: 'text/csv; charset=utf-8', text: csvLines([columns, ...rows.values()]) }
}
