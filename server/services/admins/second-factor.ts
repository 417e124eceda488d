import { Secret, TOTP } from 'otpauth'
import { company } from '../../../client/content/company.ts'
import type { FactorOffer } from '../../../client/shared/admin/settings.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { transact } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import { type Account, actorOf, requireAccount } from './admin.ts'
import { replaceRecoveryCodes, stepOfCode } from './codes.ts'
import { withProof } from './proof.ts'
import { type Caller, endSessions } from './sessions.ts'

/** Nothing changes at the login until `enableSecondFactor` has seen a code made from this secret. */
export async function offerSecondFactor(context: Context, caller: Caller, password: string): Promise<FactorOffer> {
  const secret = new Secret()
  await withProof(context, caller, password, async ({ db }, account) => {
    if (account.totp_secret) throw new CipherError('conflict', 'The second factor is already on.')
    await db.updateTable('admins').set({ totp_offered_secret: secret.base32 }).where('id', '=', account.id).execute()
  })
  const label = `${caller.admin.username}@${new URL(context.config.baseUrl).hostname}`
  const { toDataURL } = await import('qrcode')
  return {
    secret: secret.base32,
    qr_code: await toDataURL(new TOTP({ issuer: company.name, label, secret }).toString()),
  }
}

/** Returns the recovery codes. Other sessions end, since they were opened without the factor. */
export function enableSecondFactor(context: Context, { admin, sessionId }: Caller, code: string): Promise<string[]> {
  return transact(context, async (context) => {
    const { totp_offered_secret: secret } = await requireAccount(context, admin.username)
    if (!secret) throw new CipherError('conflict', 'No second factor is being set up. Please start again.')
    const step = stepOfCode(context, secret, code)
    if (step === null) throw new CipherError('invalid_input', "That code is not right. Check the phone's clock too.")

    await context.db
      .updateTable('admins')
      .set({ totp_secret: secret, totp_offered_secret: null, totp_used_step: step })
      .where('id', '=', admin.id)
      .execute()
    await endSessions(context, admin.id, sessionId)
    await recordAudit(context, actorOf(admin), 'second_factor.on', { username: admin.username })
    return replaceRecoveryCodes(context, admin.id)
  })
}

export function renewRecoveryCodes(context: Context, caller: Caller, password: string): Promise<string[]> {
  return withProof(context, caller, password, async (context, account) => {
    if (!account.totp_secret) throw new CipherError('conflict', 'The second factor is off.')
    await recordAudit(context, actorOf(account), 'second_factor.recovery_codes', { username: account.username })
    return replaceRecoveryCodes(context, account.id)
  })
}

export function disableSecondFactor(context: Context, caller: Caller, password: string): Promise<void> {
  return withProof(context, caller, password, (context, account) => removeFactor(context, actorOf(account), account))
}

/** For a lost phone, which may itself be logged in, so every session ends. */
export function resetSecondFactor(context: Context, actor: string, username: string): Promise<void> {
  return transact(context, async (context) => {
    const account = await requireAccount(context, username)
    await removeFactor(context, actor, account)
    await endSessions(context, account.id)
  })
}

async function removeFactor(context: Context, actor: string, { id, username }: Account): Promise<void> {
  const { db } = context
  await db.updateTable('admins').set({ totp_secret: null, totp_offered_secret: null }).where('id', '=', id).execute()
  await db.deleteFrom('recovery_codes').where('admin_id', '=', id).execute()
  await recordAudit(context, actor, 'second_factor.off', { username })
}
