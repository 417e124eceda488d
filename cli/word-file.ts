import { limits } from '../client/shared/limits.ts'
import { type Overrides, withOverrides } from '../server/services/briefings/options.ts'
import { type ReadBriefing, readBriefing } from '../server/services/briefings/read.ts'
import { readUpTo, withPathInErrors } from './files.ts'
import type { Invocation } from './invocation.ts'
import { terminalLogger } from './output.ts'

/** Reads a briefing in Word or Markdown, and shows its warnings. */
export async function openBriefing(
  invocation: Invocation,
  path: string,
  { kind }: Overrides = {},
): Promise<ReadBriefing> {
  const read = await withPathInErrors(path, readBriefing(invocation, await readUpTo(path, limits.wordFileBytes), path))
  const document = withOverrides(invocation.config, read, { kind })
  for (const warning of document.briefing.warnings) terminalLogger.warn(warning)
  return document
}
