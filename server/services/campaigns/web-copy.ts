import { mailPaths } from '../../../client/shared/paths.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'

/** A campaign's mail for anyone who has its link. It is stored untracked, so only the subscriber's links must go. */
export async function readWebCopy({ db }: Context, token: string): Promise<string> {
  const messages = db.selectFrom('messages').select(['html', 'token_slot'])
  const message = await messages.where('view_token', '=', token).executeTakeFirst()
  if (!message?.token_slot)
    throw new CipherError('not_found', 'There is no such mail. Part of the link may have been cut off.')

  const { html, token_slot } = message
  return html
    .replaceAll(mailPaths.unsubscribe(token_slot), mailPaths.manageByAddress)
    .replaceAll(mailPaths.manage(token_slot), mailPaths.manageByAddress)
}
