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
    if (content) return mail(content)
    digest.warnings.forEach(terminalLogger.warn)
    const message = emptyWeekMessage(digest.lastDay, options.lists ?? ['a public list'])
    invocation.print({ success: true, campaign_id: null, nothing_new: true }, message)
    return exitCodes.done
  })
}
