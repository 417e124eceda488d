import { describeLocks } from '../../client/shared/admin/locks.ts'
import { homePathOf } from '../../client/shared/admin/pages.ts'
import { requireAccount } from '../../server/services/admins/admin.ts'
import { resetPassword } from '../../server/services/admins/change-password.ts'
import { checkAdmin, checkNames, storeAdmin } from '../../server/services/admins/create.ts'
import { changeRole, listAdmins, removeAdmin, unlockAdmin } from '../../server/services/admins/manage.ts'
import { resetSecondFactor } from '../../server/services/admins/second-factor.ts'
import type { Invocation } from '../invocation.ts'
import { table } from '../output.ts'
import { readNewPassword } from '../password-input.ts'

interface Options {
  email?: string
  role?: string
  passwordStdin?: boolean
}

export async function create(
  invocation: Invocation,
  username: string,
  { email, role, passwordStdin }: Options,
): Promise<void> {
  const { config, actor, print, withContext } = invocation
  // A bad name is refused before the password is typed, and a bad password before a database is made.
  checkNames({ username, email, role })
  const checked = await checkAdmin({ username, email, role, password: await readNewPassword(passwordStdin) })
  const admin = await withContext((context) => storeAdmin(context, actor, checked), { create: true })
  print(
    { success: true, username: admin.username, role: admin.role },
    `Created the ${admin.role === 'sales' ? 'sales account' : admin.role} ${admin.username}. Log in at ${config.baseUrl}${homePathOf(admin.role)}`,
  )
}

export async function list({ print, withContext }: Invocation): Promise<void> {
  const admins = await withContext(listAdmins)
  const rows = admins.map((admin) => [
    admin.username,
    admin.email ?? '-',
    admin.has_second_factor ? 'on' : 'off',
    admin.is_locked ? `yes, ${describeLocks(admin.locks)}` : 'no',
    admin.last_login_at ?? 'never',
    admin.role,
  ])
  const heading = ['USERNAME', 'EMAIL', '2FA', 'LOCKED', 'LAST LOGIN', 'ROLE']
  print(admins, admins.length > 0 ? table([heading, ...rows]) : 'There are no admins.')
}

export async function role({ actor, print, withContext }: Invocation, username: string, wanted: string): Promise<void> {
  const change = await withContext((context) => changeRole(context, actor, username, wanted))
  const outcome = change.role === change.previous_role ? 'already has' : 'now has'
  print({ success: true, ...change }, `${change.username} ${outcome} the role ${change.role}.`)
}

export async function password(invocation: Invocation, username: string, { passwordStdin }: Options): Promise<void> {
  const { actor, print, withContext } = invocation
  await withContext(async (context) => {
    await requireAccount(context, username)
    await resetPassword(context, actor, username, await readNewPassword(passwordStdin))
  })
  print({ success: true, username }, `Changed the password of ${username}, and ended their sessions.`)
}

export async function unlock({ actor, print, withContext }: Invocation, username: string): Promise<void> {
  await withContext((context) => unlockAdmin(context, actor, username))
  print({ success: true, username }, `Unlocked ${username}.`)
}

export async function resetFactor({ actor, print, withContext }: Invocation, username: string): Promise<void> {
  await withContext((context) => resetSecondFactor(context, actor, username))
  print({ success: true, username }, `Turned off the second factor of ${username}, and ended their sessions.`)
}

export function remove({ actor, print, withContext }: Invocation, username: string): Promise<void> {
  return withContext(async (context) => {
    await removeAdmin(context, actor, username)
    print({ success: true, username }, `Removed the admin ${username}.`)
    if ((await listAdmins(context)).length === 0)
      context.logger.warn('No admin is left. Add one with "cipher admin create".')
  })
}
