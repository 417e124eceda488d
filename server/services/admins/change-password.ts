import type { Context } from '../../context.ts'
import { transact } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import { type Account, actorOf, requireAccount } from './admin.ts'
import { deviceToken } from './devices.ts'
import { liftLocks } from './lockout.ts'
import type { Login } from './login.ts'
import { hashNewPassword } from './passwords.ts'
import { withProof } from './proof.ts'
import { type Caller, endSessions, startSession } from './sessions.ts'

/** Every session ends, in case a cookie was stolen, and the caller is given a new one. */
export async function changeOwnPassword(
  context: Context,
  caller: Caller,
  current: string,
  next: string,
): Promise<Login> {
  const password_hash = await hashNewPassword(next)
  return withProof(context, caller, current, async (context, account) => {
    await storePassword(context, actorOf(account), account, password_hash)
    return {
      admin: caller.admin,
      sessionToken: await startSession(context, account.id, caller),
      deviceToken: deviceToken(context, { id: account.id, password_hash }),
    }
  })
}

export async function resetPassword(
  context: Context,
  actor: string,
  username: string,
  password: string,
): Promise<void> {
  const passwordHash = await hashNewPassword(password)
  await transact(context, async (context) =>
    storePassword(context, actor, await requireAccount(context, username), passwordHash),
  )
}

async function storePassword(context: Context, actor: string, account: Account, passwordHash: string): Promise<void> {
  await context.db.updateTable('admins').set({ password_hash: passwordHash }).where('id', '=', account.id).execute()
  await endSessions(context, account.id)
  await liftLocks(context, account.id)
  await recordAudit(context, actor, 'admin.password', { username: account.username })
}
