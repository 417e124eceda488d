import { chosenSubjectOf, postContent, requirePost } from '../../server/services/posts/content.ts'
import type { ExitCode } from '../exit-codes.ts'
import type { Invocation } from '../invocation.ts'
import { withMailer } from '../sending/send.ts'
import type { SendOptions } from '../usage/sending.ts'

export function send(invocation: Invocation, slug: string, options: SendOptions): Promise<ExitCode> {
  return withMailer(invocation, options, async (context, mail) => {
    const post = await requirePost(context, slug, options.test ? 'trial' : 'campaign')
    const kept = options.resend === undefined ? await chosenSubjectOf(context, post) : undefined
    return mail(postContent(context, post, options.subject ?? kept))
  })
}
