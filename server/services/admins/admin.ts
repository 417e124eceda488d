import type { Admin, Person } from '../../../client/shared/access.ts'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'

export type { Admin, Person }

/** An admin with their secrets, which stays on the server. */
export type Account = Row<'admins'>

export function asPerson({ id, username, role }: Pick<Account, 'id' | 'username' | 'role'>): Person {
  return { id, username, role, isToken: false }
}

/** Who the audit log names. A command's actor starts with `cli:` and a token's with `token:`, which no username can. */
export function actorOf(admin: Pick<Admin, 'username'>): string {
  return admin.username
}

/** Who wrote something. Unlike a name, it never passes to a later account or token. */
export function authorKeyOf(admin: Admin): string {
  return admin.isToken ? `token:${admin.tokenId}` : `account:${admin.id}`
}

export async function requireAccount({ db }: Context, username: string): Promise<Account> {
  const account = await db.selectFrom('admins').selectAll().where('username', '=', username).executeTakeFirst()
  if (!account) throw new CipherError('not_found', `There is no admin named ${username}.`)
  return account
}

/** A name has no `@`, so the login form's one field can never mean two admins. `what` begins the refusal. */
export function requireName(typed: string, what: string): string {
  const name = typed.trim()
  if (/^[a-z\d][\w.-]{0,63}$/i.test(name)) return name
  throw new CipherError(
    'invalid_input',
    `${what} has up to 64 letters, digits, dots, hyphens and underscores, and starts with a letter or a digit.`,
  )
}
