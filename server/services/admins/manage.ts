import type { AdminRecord, NewAdmin } from '../../../client/shared/admin/settings.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { transact } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import { actorOf, requireAccount } from './admin.ts'
import { checkAdmin, storeAdmin } from './create.ts'
import { liftLocks, locksOn } from './lockout.ts'
import { withProof } from './proof.ts'
import type { Caller } from './sessions.ts'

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

/** Their sessions and recovery codes go with them. What they did stays in the audit log. */
export function removeAdmin(context: Context, actor: string, username: string): Promise<void> {
  return transact(context, async (context) => {
    const account = await requireAccount(context, username)
    await context.db.deleteFrom('admins').where('id', '=', account.id).execute()
    await recordAudit(context, actor, 'admin.remove', { username: account.username })
  })
}

export async function addColleague(context: Context, caller: Caller, proof: string, admin: NewAdmin): Promise<void> {
  const checked = await checkAdmin(admin)
  await withProof(context, caller, proof, (context, account) => storeAdmin(context, actorOf(account), checked))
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
