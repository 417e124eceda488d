import type { AccountState } from '../../../client/shared/admin/settings.ts'
import type { Context } from '../../context.ts'
import { requireAccount } from './admin.ts'
import { type Caller, listSessions } from './sessions.ts'

export async function describeAccount(context: Context, caller: Caller): Promise<AccountState> {
  const { id, totp_secret } = await requireAccount(context, caller.admin.username)
  const codes = await context.db.selectFrom('recovery_codes').select('admin_id').where('admin_id', '=', id).execute()
  return {
    has_second_factor: totp_secret !== null,
    recovery_codes_left: codes.length,
    sessions: await listSessions(context, caller),
  }
}
