import { Secret, TOTP } from 'otpauth'
import type { Context } from '../../context.ts'
import { randomToken, sha256 } from '../../tokens.ts'
import type { Account } from './admin.ts'

const recoveryCodeCount = 10

/** The 30-second step that an authenticator's code belongs to. One step of drift either way is allowed. */
export function stepOfCode({ clock }: Context, secret: string, code: string): number | null {
  const token = bare(code)
  if (!/^\d{6}$/.test(token)) return null
  const timestamp = clock.now()
  const drift = TOTP.validate({ token, secret: Secret.fromBase32(secret), timestamp, window: 1 })
  return drift === null ? null : TOTP.counter({ timestamp }) + drift
}

/** Uses up an authenticator's code or a recovery code, and says which it was. Call it in a transaction. */
export async function spendCode(
  context: Context,
  admin: Account,
  code: string,
): Promise<'authenticator' | 'recovery code' | null> {
  const { db } = context
  const step = admin.totp_secret && stepOfCode(context, admin.totp_secret, code)
  if (step && step > admin.totp_used_step) {
    await db.updateTable('admins').set({ totp_used_step: step }).where('id', '=', admin.id).execute()
    return 'authenticator'
  }
  const { numDeletedRows } = await db
    .deleteFrom('recovery_codes')
    .where('admin_id', '=', admin.id)
    .where('code_hash', '=', sha256(bare(code)))
    .executeTakeFirst()
  return numDeletedRows > 0 ? 'recovery code' : null
}

/** Each has 80 random bits, too many to find from its hash. */
export async function replaceRecoveryCodes({ db }: Context, adminId: number): Promise<string[]> {
  const codes = Array.from({ length: recoveryCodeCount }, () => randomToken().slice(0, 20))
  await db.deleteFrom('recovery_codes').where('admin_id', '=', adminId).execute()
  await db
    .insertInto('recovery_codes')
    .values(codes.map((code) => ({ admin_id: adminId, code_hash: sha256(code) })))
    .execute()
  return codes.map((code) => code.replace(/.{5}(?!$)/g, '$&-'))
}

function bare(code: string): string {
  return code.replace(/[\s-]/g, '').toLowerCase()
}
