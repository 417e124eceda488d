import type { Admin } from '../../../client/shared/access.ts'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'

export type { Admin }

/** An admin with their secrets, which stays on the server. */
export type Account = Row<'admins'>

/** There is one role, so it is not stored. */
export function asAdmin({ id, username }: Pick<Admin, 'id' | 'username'>): Admin {
  return { id, username, role: 'Administrator' }
}

/** Who the audit log names. A command's actor starts with `cli:`, which no username can. */
export function actorOf(admin: Pick<Admin, 'username'>): string {
  return admin.username
}

export async function requireAccount({ db }: Context, username: string): Promise<Account> {
  const account = await db.selectFrom('admins').selectAll().where('username', '=', username).executeTakeFirst()
  if (!account) throw new CipherError('not_found', `There is no admin named ${username}.`)
  return account
}
