import { postContent, requirePost } from '../../server/services/posts/content.ts'
import type { ExitCode } from '../exit-codes.ts'
import type { Invocation } from '../invocation.ts'
import { sendContent } from '../sending/send.ts'
import type { SendOptions } from '../usage/sending.ts'

export function send(invocation: Invocation, slug: string, options: SendOptions): Promise<ExitCode> {
  return sendContent(invocation, options, async (context) =>
    postContent(context, await requirePost(context, slug), options.subject),
  )
}
