import { limits } from '../client/shared/limits.ts'
import { type ReadBriefing, readBriefing } from '../server/services/briefings/read.ts'
import { readUpTo, withPathInErrors } from './files.ts'
import type { Invocation } from './invocation.ts'
import { terminalLogger } from './output.ts'

/** Reads a briefing, and shows its warnings. */
export async function openBriefing(invocation: Invocation, path: string): Promise<ReadBriefing> {
  const document = await withPathInErrors(path, readBriefing(invocation, await readUpTo(path, limits.wordFileBytes)))
  for (const warning of document.briefing.warnings) terminalLogger.warn(warning)
  return document
}
