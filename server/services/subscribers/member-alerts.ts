import type { Context } from '../../context.ts'
import { countAlerts, raiseAlert } from '../alerts.ts'
import { recordAudit } from '../audit.ts'
import { queueChatNotice } from '../chat/queue.ts'
import { privateListsOf } from './members.ts'
import type { Subscriber } from './subscriber.ts'

const prefix = 'member_lost_'
/** Past this many they are only counted, so that a client's whole domain bouncing does not bury the back office. */
const mostOpenAlerts = 10

const causes = {
  lists_changed: 'left, through the link in a mail',
  unsubscribed: 'unsubscribed',
  bounced: 'bounced',
  complained: 'reported a mail as spam',
  erased: 'erased their data',
}

/**
 * Tells the admins that a private list has lost a member, since a forwarded link can do it behind the member's back.
 * Call it before the memberships end. It does nothing for anyone else.
 */
export async function announceLostMember(
  context: Context,
  { id, email }: Subscriber,
  cause: keyof typeof causes,
): Promise<void> {
  const lists = await privateListsOf(context, id)
  if (lists.length === 0) return
  if ((await countAlerts(context, prefix)) >= mostOpenAlerts) {
    const message =
      'More members of private lists have left or bounced. The audit log names each: search for "lists.lost".'
    await raiseAlert(context, 'members_lost', message)
  } else {
    const who = cause === 'erased' ? 'A member' : email
    await raiseAlert(context, prefix + id, `${who} ${causes[cause]}, and no longer gets ${lists.join(', ')}.`)
    // A chat has more readers than the back office, so it is told neither the person nor the list.
    await queueChatNotice(context, {
      title: 'A private list has lost a member',
      text: `Someone ${causes[cause]}. The back office says who.`,
      link: '/admin/subscribers',
    })
  }
  // By id, so that the log holds no address after an erasure.
  await recordAudit(context, '(system)', 'lists.lost', { subscriber_id: id, lists, cause })
}
