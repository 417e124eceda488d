import { refang } from '../../client/shared/indicators.ts'
import { unsentReport } from '../../server/services/briefings/downloads/unsent.ts'
import { findingsOf } from '../../server/services/indicators/attach.ts'
import { downloadOf } from '../../server/services/indicators/files.ts'
import type { Invocation } from '../invocation.ts'
import { printJson, printNote, terminalLogger } from '../output.ts'
import { openBriefing } from '../word-file.ts'

/** The file goes to standard output, and what was left out to standard error. */
export async function indicators(
  invocation: Invocation,
  path: string,
  { format }: { format: 'csv' | 'stix' },
): Promise<void> {
  const { config, json } = invocation
  const document = await openBriefing(invocation, path)
  const { indicators, leftOut } = await findingsOf(config, document.briefing)
  const report = unsentReport(config, document, Date.now())
  if (report.tlp && report.tlp !== 'CLEAR')
    terminalLogger.warn(`The briefing is marked TLP:${report.tlp}, and so is this list.`)

  if (json && format === 'csv') {
    const real = indicators.map(({ type, value, context }) => ({
      type,
      value: refang(value),
      date: report.date,
      context,
    }))
    return printJson({ success: true, indicators: real, left_out: leftOut })
  }
  for (const { value, reason } of leftOut) printNote(`Left out ${value}: ${reason}`)
  process.stdout.write((await downloadOf(report, format === 'csv' ? 'indicators.csv' : 'stix.json')).text)
}
