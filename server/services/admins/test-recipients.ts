import { addressKey, normaliseAddress } from '../../../client/shared/email-address.ts'
import { may } from '../../../client/shared/roles.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import type { Admin } from './admin.ts'

/** Whoever may not send must not reach a reader with a test either. What is no address is left for the test to refuse. */
export async function requireTestRecipients({ db }: Context, admin: Admin, typed: readonly string[]): Promise<void> {
  if (may(admin, 'send')) return
  const accounts = await db.selectFrom('admins').select('email').execute()
  const known = new Set(accounts.map(({ email }) => email && addressKey(email)))
  const stranger = typed.map(normaliseAddress).find((address) => address && !known.has(addressKey(address)))
  if (!stranger) return
  throw new CipherError(
    'forbidden',
    `Nothing was sent. An analyst can test only to the addresses of accounts here, and no account has ${stranger}.`,
  )
}
