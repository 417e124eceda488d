import { newsletterMessages } from '../../../client/shared/newsletter.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { transact } from '../../transact.ts'
import { type Origin, recordConsent } from './consent.ts'
import { announceLostMember } from './member-alerts.ts'
import { privateListsOf, setMemberState } from './members.ts'
import { findByToken } from './subscriber.ts'

/** All of them at once, since their own page may name none. Their public lists stay. */
export function leavePrivateLists(context: Context, token: string, origin: Origin): Promise<void> {
  return transact(context, async (context) => {
    const subscriber = await findByToken(context, token)
    if (!subscriber) throw new CipherError('not_found', newsletterMessages.linkInvalid)
    const lists = await privateListsOf(context, subscriber.id)
    if (lists.length === 0) return
    await announceLostMember(context, subscriber, 'lists_changed')
    await setMemberState(context, subscriber.id, lists, 'left')
    await recordConsent(context, subscriber.id, { event: 'lists_changed', lists: subscriber.lists, ...origin })
  })
}
