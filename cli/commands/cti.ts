import { existsSync } from 'node:fs'
import { rm, writeFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import type { Briefing } from '../../client/shared/briefing.ts'
import { dayIn, longDate } from '../../client/shared/dates.ts'
import { plural } from '../../client/shared/plural.ts'
import { causeOf, isDiskFault } from '../../server/errors.ts'
import { type Overrides, withOverrides } from '../../server/services/briefings/options.ts'
import type { ReadBriefing } from '../../server/services/briefings/read.ts'
import { cveIdsIn } from '../../server/services/indicators/cves.ts'
import { cannotWrite } from '../files.ts'
import type { Invocation } from '../invocation.ts'
import { printJson, terminalLogger } from '../output.ts'
import { openBriefing } from '../word-file.ts'

export async function parse(invocation: Invocation, path: string): Promise<void> {
  // The indicators are left out, since `cti indicators` prints them.
  const { indicators: _, ...briefing } = (await openBriefing(invocation, path)).briefing
  invocation.print(briefing, summarise(briefing))
}

export async function preview(
  invocation: Invocation,
  path: string,
  { publish, ...overrides }: Overrides & { publish?: boolean },
): Promise<void> {
  const [file, { previewBriefing }] = await Promise.all([
    openBriefing(invocation, path, overrides),
    import('../../server/services/briefings/preview.ts'),
  ])
  const document = existsSync(invocation.config.databaseFile) ? await withBox(invocation, file) : file
  const html = previewBriefing(
    invocation.config,
    withOverrides(invocation.config, document, overrides),
    undefined,
    publish ? { pageUrl: null } : undefined,
  )
  if (invocation.json) printJson({ success: true, html_content: html })
  else process.stdout.write(`${html}\n`)
}

/** A preview needs no database, so one that cannot be opened only costs it the Patch first box. */
async function withBox({ withContext }: Invocation, file: ReadBriefing): Promise<ReadBriefing> {
  if (cveIdsIn(file.briefing).length === 0) return file
  const { withPatchFirst } = await import('../../server/services/briefings/patch-first.ts')
  return withContext((context) => withPatchFirst(context, file)).catch((error: unknown) => {
    terminalLogger.warn(`Any Patch first box is missing from this preview: ${causeOf(error)}`)
    return file
  })
}

export async function template({ config, print }: Invocation, path: string): Promise<void> {
  const { sampleBriefing } = await import('../../server/services/briefings/sample.ts')
  const date = dayIn(config.timeZone, Date.now())
  await writeFile(path, await sampleBriefing(date), { flag: 'wx' }).catch(async (error: unknown) => {
    // Half a file would be in the way of the next try.
    if (isDiskFault(error)) await rm(path, { force: true })
    throw cannotWrite(path, error)
  })
  print({ file: resolve(path), date }, `Wrote a sample briefing for ${longDate(date)} to ${resolve(path)}`)
}

function summarise(briefing: Briefing): string {
  const { date, tlp, headlines, other_news, technical_intelligence, hyperlinks, nba_warning } = briefing
  const groups = (label: string, items: Record<string, string[]>): string[] => [
    `${label}: ${Object.keys(items).length}`,
    ...Object.entries(items).map(([title, list]) => `  ${title} (${plural(list.length, 'item')})`),
  ]
  return [
    `Date: ${date ? longDate(date) : 'none found'}`,
    `Marking: ${tlp ? `TLP:${tlp}` : 'none'}`,
    `Headlines: ${headlines.length}`,
    ...headlines.map(({ title }) => `  ${title}`),
    ...groups('News categories', other_news),
    ...groups('Technical sections', technical_intelligence),
    `Links: ${Object.keys(hyperlinks).length}`,
    ...(nba_warning.detected ? [`Sports terms: ${nba_warning.terms.join(', ')}`] : []),
  ].join('\n')
}
