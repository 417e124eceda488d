import { sql } from 'kysely'
import { isRole } from '../../../client/shared/roles.ts'
import type { Context } from '../../context.ts'
import type { Account } from './admin.ts'
import { isLastAdmin } from './manage.ts'

interface CarriedAccess {
  /** How many tokens and accounts were changed. */
  count: number
  /** The admin who was since demoted or removed, and stays because the backup has no other. */
  keptAdmin: string | null
}

interface Change {
  account: Account
  /** Null is a removal. */
  role: Account['role'] | null
}

/**
 * A restore must not give back access that was taken away. The audit log says what was, since a row's absence does not:
 * the replaced database may be a fresh one. Call it once that log has been carried over.
 */
export async function carryAccess(context: Context): Promise<CarriedAccess> {
  const { db } = context
  const revoked = await db
    .deleteFrom('api_tokens')
    .where(sql<boolean>`exists (
      select 1 from main.audit_log
      where action = 'token.revoke' and detail ->> 'name' = api_tokens.name and at > api_tokens.created_at)`)
    .executeTakeFirst()

  const carried: CarriedAccess = { count: Number(revoked.numDeletedRows), keptAdmin: null }
  for (const { account, role } of await findChanges(context)) {
    if (await isLastAdmin(context, account)) {
      carried.keptAdmin = account.username
      continue
    }
    if (role) await db.updateTable('admins').set({ role }).where('id', '=', account.id).execute()
    else await db.deleteFrom('admins').where('id', '=', account.id).execute()
    carried.count++
  }
  return carried
}

/** Promotions come first, so that a new admin can take an old one's place. */
async function findChanges({ db }: Context): Promise<Change[]> {
  const changes: Change[] = []
  for (const account of await db.selectFrom('admins').selectAll().execute()) {
    const entries = await db
      .selectFrom('audit_log')
      .select(['action', sql<string>`detail ->> 'role'`.as('role')])
      .where('action', 'in', ['admin.role', 'admin.remove'])
      .where(sql`detail ->> 'username'`, '=', account.username)
      .where('at', '>', account.created_at)
      .orderBy('at')
      .orderBy('id')
      .execute()
    const role = entries.at(-1)?.role ?? account.role
    if (entries.some(({ action }) => action === 'admin.remove')) changes.push({ account, role: null })
    else if (role !== account.role && isRole(role)) changes.push({ account, role })
  }
  return changes.sort((one, other) => Number(other.role === 'admin') - Number(one.role === 'admin'))
}
