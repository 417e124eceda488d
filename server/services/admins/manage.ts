import type { AdminRecord, NewAdmin } from '../../../client/shared/admin/settings.ts'
import type { Role } from '../../../client/shared/roles.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { transact } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import { type Account, actorOf, requireAccount } from './admin.ts'
import { checkAdmin, storeAdmin } from './create.ts'
import { liftLocks, locksOn } from './lockout.ts'
import { requireRole } from './permissions.ts'
import { withProof } from './proof.ts'
import type { Caller } from './sessions.ts'

interface RoleChange {
  username: string
  role: Role
  previous_role: Role
}

export async function listAdmins(context: Context): Promise<AdminRecord[]> {
  const accounts = await context.db.selectFrom('admins').selectAll().orderBy('username').execute()
  const records: AdminRecord[] = []
  for (const { id, username, email, role, totp_secret, created_at, last_login_at } of accounts) {
    const locks = await locksOn(context, id)
    records.push({
      username,
      email,
      role,
      has_second_factor: totp_secret !== null,
      is_locked: Object.values(locks).some(Boolean),
      locks,
      created_at: new Date(created_at).toISOString(),
      last_login_at: last_login_at === null ? null : new Date(last_login_at).toISOString(),
    })
  }
  return records
}

export function unlockAdmin(context: Context, actor: string, username: string): Promise<void> {
  return transact(context, async (context) => {
    const account = await requireAccount(context, username)
    await liftLocks(context, account.id)
    await recordAudit(context, actor, 'admin.unlock', { username: account.username })
  })
}

/** It holds at once, in their open sessions too. */
export function changeRole(context: Context, actor: string, username: string, typedRole: string): Promise<RoleChange> {
  const role = requireRole(typedRole)
  return transact(context, async (context) => {
    const account = await requireAccount(context, username)
    const change = { username: account.username, role, previous_role: account.role }
    if (role === account.role) return change
    await refuseLastAdmin(context, account)
    await context.db.updateTable('admins').set({ role }).where('id', '=', account.id).execute()
    await recordAudit(context, actor, 'admin.role', change)
    return change
  })
}

/** Their sessions and recovery codes go with them. What they did stays in the audit log. */
export function removeAdmin(context: Context, actor: string, username: string): Promise<void> {
  return transact(context, async (context) => {
    const account = await requireAccount(context, username)
    // The only account may go, which leaves the installation as it began: waiting for its first admin.
    const colleagues = context.db.selectFrom('admins').select('id').where('id', '!=', account.id)
    if (await colleagues.executeTakeFirst()) await refuseLastAdmin(context, account)
    await context.db.deleteFrom('admins').where('id', '=', account.id).execute()
    await recordAudit(context, actor, 'admin.remove', { username: account.username })
  })
}

export async function addColleague(context: Context, caller: Caller, proof: string, admin: NewAdmin): Promise<void> {
  const checked = await checkAdmin(admin)
  await withProof(context, caller, proof, (context, account) => storeAdmin(context, actorOf(account), checked))
}

export function changeColleagueRole(
  context: Context,
  caller: Caller,
  proof: string,
  username: string,
  role: string,
): Promise<RoleChange> {
  return withProof(context, caller, proof, (context, account) => changeRole(context, actorOf(account), username, role))
}

/** Nobody can remove themselves, so the back office always keeps an admin. */
export function removeColleague(context: Context, caller: Caller, proof: string, username: string): Promise<void> {
  return withProof(context, caller, proof, async (context, account) => {
    const { id } = await requireAccount(context, username)
    if (id === account.id) throw new CipherError('conflict', 'You cannot remove yourself. Ask another admin.')
    await removeAdmin(context, actorOf(account), username)
  })
}

/** Without proof, whoever found an open session could lift the lock on their own guessing. */
export function unlockColleague(context: Context, caller: Caller, proof: string, username: string): Promise<void> {
  return withProof(context, caller, proof, (context, account) => unlockAdmin(context, actorOf(account), username))
}

export async function isLastAdmin({ db }: Context, { id }: Pick<Account, 'id'>): Promise<boolean> {
  const admins = await db.selectFrom('admins').select('id').where('role', '=', 'admin').limit(2).execute()
  return admins.length === 1 && admins[0]?.id === id
}

async function refuseLastAdmin(context: Context, account: Account): Promise<void> {
  if (!(await isLastAdmin(context, account))) return
  throw new CipherError('conflict', `${account.username} is the last admin. Make someone else an admin first.`)
}
