import { emptyWeekMessage } from '../../client/shared/digest.ts'
import { buildDigest } from '../../server/services/briefings/digest/content.ts'
import { type ExitCode, exitCodes } from '../exit-codes.ts'
import type { Invocation } from '../invocation.ts'
import { terminalLogger } from '../output.ts'
import { withMailer } from '../sending/send.ts'
import type { SendOptions } from '../usage/sending.ts'

export function digest(invocation: Invocation, options: SendOptions & { date?: string }): Promise<ExitCode> {
  return withMailer(invocation, options, async (context, mail) => {
    const { digest, content } = await buildDigest(context, options)
    if (!content) {
      digest.warnings.forEach(terminalLogger.warn)
      return nothingToSend(invocation, emptyWeekMessage(digest.lastDay, options.lists ?? ['a public list']))
    }
    const result = await mail(content)
    // Cron meets this every week until the first reader chooses weekly, and nobody need act on it.
    const failed = typeof result !== 'number' && result.hold.kind === 'checks' ? result.hold.failed : []
    const noReaders = failed.find(({ check }) => check === 'audience')
    return noReaders ? nothingToSend(invocation, `${noReaders.reason} Nothing was sent.`) : result
  })
}

function nothingToSend({ print }: Invocation, reason: string): ExitCode {
  print({ success: true, campaign_id: null, nothing_new: true, reason }, reason)
  return exitCodes.done
}
