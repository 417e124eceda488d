import type { NewAdmin } from '../../../client/shared/admin/settings.ts'
import { normaliseAddress } from '../../../client/shared/email-address.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { transact } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import { type Admin, asAdmin } from './admin.ts'
import { hashNewPassword } from './passwords.ts'

interface CheckedAdmin {
  username: string
  email: string | null
  password_hash: string
}

export const setupLinkKey = 'setup_link'

/** A username has no `@`, so the login form's one field can never mean two admins. */
export function checkNames(admin: Omit<NewAdmin, 'password'>): Omit<CheckedAdmin, 'password_hash'> {
  const username = admin.username.trim()
  if (!/^[a-z\d][\w.-]{0,63}$/i.test(username)) {
    throw new CipherError(
      'invalid_input',
      'A username has up to 64 letters, digits, dots, hyphens and underscores, and starts with a letter or a digit.',
    )
  }
  const email = admin.email ? normaliseAddress(admin.email) : null
  if (admin.email && !email) throw new CipherError('invalid_input', 'The email address is not valid.')
  return { username, email }
}

/** Apart from storing, since a transaction must not wait for a hash. */
export async function checkAdmin(admin: NewAdmin): Promise<CheckedAdmin> {
  return { ...checkNames(admin), password_hash: await hashNewPassword(admin.password) }
}

export function storeAdmin(context: Context, actor: string, admin: CheckedAdmin): Promise<Admin> {
  return transact(context, async (context) => {
    const { db, clock } = context
    for (const column of ['username', 'email'] as const) {
      const isTaken = await db.selectFrom('admins').select('id').where(column, '=', admin[column]).executeTakeFirst()
      if (isTaken) throw new CipherError('conflict', `An admin with the ${column} ${admin[column]} already exists.`)
    }
    const stored = await db
      .insertInto('admins')
      .values({ ...admin, created_at: clock.now() })
      .returning(['id', 'username'])
      .executeTakeFirstOrThrow()
    await db.deleteFrom('meta').where('key', '=', setupLinkKey).execute()
    await recordAudit(context, actor, 'admin.create', { username: admin.username })
    return asAdmin(stored)
  })
}
