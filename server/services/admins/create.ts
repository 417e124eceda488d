import type { NewAdmin } from '../../../client/shared/admin/settings.ts'
import { normaliseAddress } from '../../../client/shared/email-address.ts'
import type { Role } from '../../../client/shared/roles.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { transact } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import { asPerson, type Person, requireName } from './admin.ts'
import { hashNewPassword } from './passwords.ts'
import { requireRole } from './permissions.ts'

interface CheckedAdmin {
  username: string
  email: string | null
  role: Role
  password_hash: string
}

export const setupLinkKey = 'setup_link'

export function checkNames(admin: Omit<NewAdmin, 'password'>): Omit<CheckedAdmin, 'password_hash'> {
  const username = requireName(admin.username, 'A username')
  const email = admin.email ? normaliseAddress(admin.email) : null
  if (admin.email && !email) throw new CipherError('invalid_input', 'The email address is not valid.')
  return { username, email, role: requireRole(admin.role ?? 'admin') }
}

/** Apart from storing, since a transaction must not wait for a hash. */
export async function checkAdmin(admin: NewAdmin): Promise<CheckedAdmin> {
  return { ...checkNames(admin), password_hash: await hashNewPassword(admin.password) }
}

export function storeAdmin(context: Context, actor: string, admin: CheckedAdmin): Promise<Person> {
  return transact(context, async (context) => {
    const { db, clock } = context
    for (const column of ['username', 'email'] as const) {
      const isTaken = await db.selectFrom('admins').select('id').where(column, '=', admin[column]).executeTakeFirst()
      if (isTaken) throw new CipherError('conflict', `An admin with the ${column} ${admin[column]} already exists.`)
    }
    const stored = await db
      .insertInto('admins')
      .values({ ...admin, created_at: clock.now() })
      .returning(['id', 'username', 'role'])
      .executeTakeFirstOrThrow()
    if (admin.role === 'admin') await db.deleteFrom('meta').where('key', '=', setupLinkKey).execute()
    await recordAudit(context, actor, 'admin.create', { username: admin.username, role: admin.role })
    return asPerson(stored)
  })
}
