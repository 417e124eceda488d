import { mailPaths } from '../../../client/shared/paths.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { isOpenToAll } from './exposure.ts'
import { currentMessage } from './revise.ts'
import { type Campaign, requireCampaign } from './status.ts'

/**
 * A campaign's mail, as it now stands, for anyone who has the link in any version of it. It is stored untracked, so
 * only the subscriber's links must go.
 */
export async function readWebCopy(context: Context, token: string): Promise<{ campaign: Campaign; html: string }> {
  const linked = context.db.selectFrom('messages').select('version_of').where('view_token', '=', token)
  const id = (await linked.executeTakeFirst())?.version_of
  const campaign = id && (await requireCampaign(context, id))
  if (!campaign || !(await isOpenToAll(context, campaign))) throw noSuchMail()

  const { html, token_slot } = await currentMessage(context, campaign)
  if (!token_slot) return { campaign, html }
  return {
    campaign,
    html: html
      .replaceAll(mailPaths.unsubscribe(token_slot), mailPaths.manageByAddress)
      .replaceAll(mailPaths.manage(token_slot), mailPaths.manageByAddress),
  }
}

export function noSuchMail(): CipherError {
  return new CipherError('not_found', 'There is no such mail. Part of the link may have been cut off.')
}
