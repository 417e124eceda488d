import { day, hour } from '../../../client/shared/durations.ts'
import { addressKey } from '../../../client/shared/email-address.ts'
import { linksADay } from '../../../client/shared/newsletter.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { networkOf } from '../../network.ts'
import { transact } from '../../transact.ts'
import { raiseAlert } from '../alerts.ts'
import { type Quota, secondsUntilRoom, spendQuota } from '../quotas.ts'

interface MailRequest {
  /** Each kind is counted apart, so that asking for management links never blocks a request for one's data. */
  kind: 'confirmation' | 'link' | 'privacy'
  address: string
  ipAddress: string
}

const caps = {
  network: { limit: 20, window: hour, words: 'an hour for one IP address' },
  address: { limit: linksADay, window: day, words: 'a day to one address' },
  overall: { limit: 500, window: hour, words: 'an hour in all' },
}
type Cap = keyof typeof caps

/**
 * Lets a visitor have mail sent to an address, within caps that keep the form from being used to flood someone.
 * Only the cap on the visitor's own IP address is told to them, since the others would say something about other people.
 * `queue` returns whether it queued any mail.
 */
export async function withinMailLimits(
  context: Context,
  { kind, address, ipAddress }: MailRequest,
  queue: (context: Context) => Promise<boolean>,
): Promise<void> {
  const keys: Record<Cap, string> = { network: networkOf(ipAddress), address: addressKey(address), overall: '' }
  const quota = (cap: Cap): Quota => ({ name: `${kind}_${cap}`, ...caps[cap] })

  const retryAfterSeconds = await transact(context, async (context) => {
    for (const cap of ['network', 'address', 'overall'] as const) {
      const seconds = await secondsUntilRoom(context, quota(cap), keys[cap])
      if (seconds === 0) continue
      const message = `The cap of ${caps[cap].limit} ${kind} mails ${caps[cap].words} was hit, and mail was withheld.`
      await raiseAlert(context, `${kind}_cap_${cap}`, message)
      return cap === 'network' ? seconds : 0
    }
    // These two count even when no mail goes, or they would show who subscribes.
    await spendQuota(context, quota('network'), keys.network)
    await spendQuota(context, quota('address'), keys.address)
    if (await queue(context)) await spendQuota(context, quota('overall'), keys.overall)
    return 0
  })

  // Thrown out here, so that the alert is kept.
  if (retryAfterSeconds > 0) {
    throw new CipherError('rate_limited', 'Too many requests. Please try again later.', { retryAfterSeconds })
  }
}
