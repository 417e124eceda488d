import { postContent, requirePost } from '../../server/services/posts/content.ts'
import type { ExitCode } from '../exit-codes.ts'
import type { Invocation } from '../invocation.ts'
import { withMailer } from '../sending/send.ts'
import type { SendOptions } from '../usage/sending.ts'

export function send(invocation: Invocation, slug: string, options: SendOptions): Promise<ExitCode> {
  return withMailer(invocation, options, async (context, mail) =>
    mail(postContent(context, await requirePost(context, slug, options.test ? 'trial' : 'campaign'), options.subject)),
  )
}
