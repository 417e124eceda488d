import { accessRules } from '../../../client/shared/access.ts'
import { normaliseAddress } from '../../../client/shared/email-address.ts'
import type { Context } from '../../context.ts'
import { CipherError, type ErrorDetails } from '../../errors.ts'
import { transact } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import { type Account, actorOf, asPerson, type Person } from './admin.ts'
import { spendCode } from './codes.ts'
import { deviceToken, isKnownDevice } from './devices.ts'
import { counters, countFailure, forgetFailures, type Guesser, lockedFor, refuseIfBarred } from './lockout.ts'
import { isPassword } from './passwords.ts'
import { startSession, type Visitor } from './sessions.ts'

interface Credentials {
  /** Or an email address. */
  username: string
  password: string
  code?: string | undefined
}

export interface Login {
  admin: Person
  sessionToken: string
  deviceToken: string
}

const needsCode: ErrorDetails = { totp_required: true }

export async function logIn(context: Context, credentials: Credentials, visitor: Visitor): Promise<Login> {
  const typed = credentials.username.trim()
  const name = (normaliseAddress(typed) ?? typed).toLowerCase()
  const claimed = await findAccount(context, name)
  const guesser = guesserFor(context, name, claimed, visitor)
  await refuseIfBarred(context, guesser)
  const isRight = await isPassword(claimed?.password_hash, credentials.password)

  // A refusal is returned rather than thrown, which would roll its count back.
  const outcome = await transact(context, async (context) => {
    // Asked again, since other tries may have been counted, or the password changed, during the hash.
    await refuseIfBarred(context, guesser)
    const account = await findAccount(context, name)
    if (!account || !isRight || account.password_hash !== claimed?.password_hash) {
      // An admin who was removed meanwhile can own no counter.
      return refuse(context, { ...guesser, adminId: account?.id ?? null }, account, 'Invalid credentials')
    }
    if (account.totp_secret && !credentials.code) {
      return new CipherError('unauthorised', 'Enter the code from your authenticator app.', needsCode)
    }
    const factor = account.totp_secret ? await spendCode(context, account, credentials.code ?? '') : undefined
    if (factor === null) return refuse(context, guesser, account, 'Invalid or used code', needsCode)

    await forgetFailures(context, guesser)
    return admit(context, account, visitor, factor)
  })
  if (outcome instanceof CipherError) throw outcome
  return outcome
}

/** Starts the session of someone who has proven who they are. Call it in a transaction. */
export async function admit(context: Context, account: Account, visitor: Visitor, factor?: string): Promise<Login> {
  const { db, clock } = context
  await db.updateTable('admins').set({ last_login_at: clock.now() }).where('id', '=', account.id).execute()
  await recordAudit(context, actorOf(account), 'login', { ip_address: visitor.ipAddress, second_factor: factor })
  return {
    admin: asPerson(account),
    sessionToken: await startSession(context, account.id, visitor),
    deviceToken: deviceToken(context, account),
  }
}

function findAccount({ db }: Context, name: string): Promise<Account | undefined> {
  return db
    .selectFrom('admins')
    .selectAll()
    .where(name.includes('@') ? 'email' : 'username', '=', name)
    .executeTakeFirst()
}

function guesserFor(context: Context, name: string, account: Account | undefined, visitor: Visitor): Guesser {
  const { ipAddress, deviceToken = '' } = visitor
  if (!account) return { counter: counters.unknownName(name), adminId: null, ipAddress }
  const counter = isKnownDevice(context, account, deviceToken)
    ? counters.knownBrowser(deviceToken)
    : counters.newBrowsers(account.id)
  return { counter, adminId: account.id, ipAddress }
}

async function refuse(
  context: Context,
  guesser: Guesser,
  account: Account | undefined,
  reason: string,
  details: ErrorDetails = {},
): Promise<CipherError> {
  const { attempts, lockTime } = accessRules
  const failures = await countFailure(context, guesser)
  const isLocked = failures >= attempts
  const detail = { username: account?.username, ip_address: guesser.ipAddress }
  await recordAudit(context, '(visitor)', isLocked ? 'login.locked' : 'login.failed', detail)
  if (isLocked) return lockedFor(lockTime)
  return new CipherError('unauthorised', `${reason} (${failures}/${attempts} attempts)`, details)
}
