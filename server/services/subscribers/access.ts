import { addressKey } from '../../../client/shared/email-address.ts'
import { newsletterMessages } from '../../../client/shared/newsletter.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { keyedToken } from '../../tokens.ts'
import { privateListsOf } from './members.ts'
import { findByToken, requireAddress, type Subscriber } from './subscriber.ts'

export const passLifetimeSeconds = 30 * 60

/** What a browser that has shown the token carries for a while, so that it can go on by the bare address. */
interface Pass {
  subscriber: Subscriber
  pass: string
  isPrivateMember: boolean
}

export async function openWithToken(context: Context, token: string): Promise<Pass> {
  const subscriber = await findByToken(context, token)
  if (!subscriber) throw new CipherError('not_found', newsletterMessages.linkInvalid)
  const expiresAt = context.clock.now() + passLifetimeSeconds * 1000
  const isPrivateMember = (await privateListsOf(context, subscriber.id)).length > 0
  return { subscriber, pass: passFor(context, subscriber.email, expiresAt), isPrivateMember }
}

/** Returns the address if the caller may act on it. It looks nobody up, so a refusal is the same for every address. */
export function requireAccess(context: Context, email: string, pass = ''): string {
  const address = requireAddress(email)
  const expiresAt = Number.parseInt(pass, 10)
  const hasPass = expiresAt > context.clock.now() && isSame(pass, passFor(context, address, expiresAt), context)
  if (hasPass || !context.config.verifySubscribers) return address
  throw new CipherError('unauthorised', 'Please open the link in one of our emails to manage this subscription.')
}

function passFor({ secret }: Context, address: string, expiresAt: number): string {
  return `${expiresAt}.${keyedToken(secret, 'subscriber-pass', `${expiresAt}:${addressKey(address)}`)}`
}

/** Compared through a keyed hash, so that the time taken says nothing about how much of a guess was right. */
function isSame(shown: string, expected: string, { secret }: Context): boolean {
  return keyedToken(secret, 'comparison', shown) === keyedToken(secret, 'comparison', expected)
}
