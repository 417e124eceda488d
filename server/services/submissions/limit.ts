import { contactLimits, contactMessages } from '../../../client/shared/contact.ts'
import { day, hour } from '../../../client/shared/durations.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { networkOf } from '../../network.ts'
import { raiseAlert } from '../alerts.ts'
import { type Quota, secondsUntilRoom, spendQuota } from '../quotas.ts'

const accepted: Quota = { name: 'contact_accepted', limit: contactLimits.messages, window: contactLimits.window }
const refused: Quota = { name: 'contact_refused', limit: 10, window: hour }
const blocks: Quota = { name: 'contact_blocked', limit: 1, window: day }

/**
 * Counts one message from an address, in the transaction that will store it. A refusal is returned for the caller to
 * throw afterwards, since throwing here would roll back the count of refusals.
 */
export async function admitMessage(context: Context, ipAddress: string): Promise<CipherError | null> {
  const network = networkOf(ipAddress)
  const blockedFor = await secondsUntilRoom(context, blocks, network)
  if (blockedFor > 0) return blocked(context, blockedFor)

  const retryAfterSeconds = await secondsUntilRoom(context, accepted, network)
  if (retryAfterSeconds === 0) {
    await spendQuota(context, accepted, network)
    return null
  }

  await spendQuota(context, refused, network)
  if ((await secondsUntilRoom(context, refused, network)) === 0) {
    return new CipherError('rate_limited', contactMessages.tooMany, { retryAfterSeconds })
  }
  await spendQuota(context, blocks, network)
  await raiseAlert(
    context,
    'contact_blocked',
    `${network} kept exceeding the contact form's limit, and is blocked for a day.`,
  )
  return blocked(context, await secondsUntilRoom(context, blocks, network))
}

function blocked({ config }: Context, retryAfterSeconds: number): CipherError {
  const message = `Too many submissions. Please try again in a day, or write to ${config.salesEmail}.`
  return new CipherError('rate_limited', message, { retryAfterSeconds })
}
