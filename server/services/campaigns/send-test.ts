import { hour } from '../../../client/shared/durations.ts'
import { addressKey, normaliseAddress } from '../../../client/shared/email-address.ts'
import { limits } from '../../../client/shared/limits.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { transact } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import { queueUnlessWaiting } from '../queue/queue.ts'
import type { Content } from './content.ts'

/** Each address once, as it is mailed. */
export function requireTestAddresses(typed: readonly string[]): string[] {
  const addresses = new Map<string, string>()
  for (const text of typed) {
    const address = normaliseAddress(text)
    if (!address) throw new CipherError('invalid_input', `${JSON.stringify(text)} is not an email address.`)
    if (!addresses.has(addressKey(address))) addresses.set(addressKey(address), address)
  }
  if (addresses.size === 0) throw new CipherError('invalid_input', 'Please enter test email addresses')
  if (addresses.size > limits.testRecipients) {
    throw new CipherError('invalid_input', `A test goes to at most ${limits.testRecipients} addresses.`)
  }
  return [...addresses.values()]
}

/** Queues a marked copy for each address, and returns the mails' ids. It is no campaign, so no check holds it. */
export function sendTest(
  context: Context,
  content: Content,
  typed: readonly string[],
  actor: string,
): Promise<number[]> {
  const recipients = requireTestAddresses(typed)
  const message = content.render('test')

  return transact(context, async (context) => {
    await content.storePictures(context)
    await recordAudit(context, actor, 'campaign.test', { subject: content.subject, recipients: recipients.length })
    // Someone who tried again while the relay was down wants one test, not one for each try.
    return queueUnlessWaiting(context, { kind: 'test', message, recipients, giveUpAt: context.clock.now() + hour })
  })
}
