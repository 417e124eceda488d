import type { Insertable } from 'kysely'
import { addressKey, normaliseAddress } from '../../../client/shared/email-address.ts'
import { newsletterMessages } from '../../../client/shared/newsletter.ts'
import type { Row, Tables } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { keyedToken } from '../../tokens.ts'

export type Subscriber = Row<'subscribers'>
type NewSubscriber = Omit<Insertable<Tables['subscribers']>, 'email_key' | 'token' | 'created_at'>

export function requireAddress(typed: string): string {
  if (typed.trim() === '') throw new CipherError('invalid_input', newsletterMessages.emailRequired)
  const address = normaliseAddress(typed)
  if (!address) throw new CipherError('invalid_input', newsletterMessages.emailInvalid)
  return address
}

export function findByAddress({ db }: Context, address: string): Promise<Subscriber | undefined> {
  return db.selectFrom('subscribers').selectAll().where('email_key', '=', addressKey(address)).executeTakeFirst()
}

export function findByToken({ db }: Context, token: string): Promise<Subscriber | undefined> {
  return db.selectFrom('subscribers').selectAll().where('token', '=', token).executeTakeFirst()
}

export function createSubscriber(context: Context, subscriber: NewSubscriber): Promise<Subscriber> {
  const row = newSubscriberRow(context, subscriber)
  return context.db.insertInto('subscribers').values(row).returningAll().executeTakeFirstOrThrow()
}

export function newSubscriberRow(
  { clock, secret }: Context,
  subscriber: NewSubscriber,
): Insertable<Tables['subscribers']> {
  const key = addressKey(subscriber.email)
  // Derived and not drawn, so that links in old mail work again for someone who is erased and comes back.
  const token = keyedToken(secret, 'subscriber', key)
  return { ...subscriber, email_key: key, token, created_at: clock.now() }
}
