import { timingSafeEqual } from 'node:crypto'
import type { Context } from '../../context.ts'
import { keyedToken, randomToken } from '../../tokens.ts'
import type { Account } from './admin.ts'

type Owner = Pick<Account, 'id' | 'password_hash'>

/** Proof that a browser has logged in as this admin. It opens nothing, and lapses when the password changes. */
export function deviceToken({ secret }: Context, admin: Owner, device: string = randomToken()): string {
  return `${device}.${keyedToken(secret, 'device', `${admin.id}:${admin.password_hash}:${device}`)}`
}

export function isKnownDevice(context: Context, admin: Owner, token: string): boolean {
  const given = Buffer.from(token)
  const expected = Buffer.from(deviceToken(context, admin, token.split('.')[0]))
  return given.length === expected.length && timingSafeEqual(given, expected)
}
