import { type BriefingOptions, briefingContent } from '../../server/services/briefings/content.ts'
import type { ExitCode } from '../exit-codes.ts'
import type { Invocation } from '../invocation.ts'
import { sendContent } from '../sending/send.ts'
import type { SendOptions } from '../usage/sending.ts'
import { openBriefing } from '../word-file.ts'

export function send(invocation: Invocation, path: string, options: SendOptions & BriefingOptions): Promise<ExitCode> {
  return sendContent(invocation, options, async (context) =>
    briefingContent(context, await openBriefing(invocation, path), options),
  )
}
