import { day } from '../../../client/shared/durations.ts'
import type { Context } from '../../context.ts'
import { manageLinkMail } from '../../mail/templates/manage-link.tsx'
import { queueMail } from '../queue/queue.ts'
import { withinMailLimits } from './mail-limits.ts'
import { findByAddress, requireAddress } from './subscriber.ts'

/** Mails an active subscriber their link. The caller is not told whether there is one. */
export function mailManageLink(context: Context, email: string, ipAddress: string): Promise<void> {
  const address = requireAddress(email)
  return withinMailLimits(context, { kind: 'link', address, ipAddress }, async (context) => {
    const subscriber = await findByAddress(context, address)
    if (subscriber?.status !== 'active' || (subscriber.is_demo && context.config.relay?.isRemote)) return false
    await queueMail(context, {
      kind: 'link',
      message: manageLinkMail(context.config, subscriber.token),
      recipients: [subscriber.email],
      giveUpAt: context.clock.now() + day,
    })
    return true
  })
}
