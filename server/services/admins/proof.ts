import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { transact } from '../../transact.ts'
import { type Account, requireAccount } from './admin.ts'
import { counters, countFailure, forgetFailures, refuseIfBarred } from './lockout.ts'
import { isPassword } from './passwords.ts'
import type { Caller } from './sessions.ts'

/**
 * Runs work in a transaction once the caller has given their password again, so that an unattended browser cannot be
 * turned into lasting access. Wrong guesses are limited as at the login, on a counter of their own.
 */
export async function withProof<Result>(
  context: Context,
  { admin, ipAddress }: Caller,
  password: string,
  work: (context: Context, account: Account) => Promise<Result>,
): Promise<Result> {
  const guesser = { counter: counters.passwordPrompts(admin.id), adminId: admin.id, ipAddress }
  await refuseIfBarred(context, guesser)
  const { password_hash } = await requireAccount(context, admin.username)
  const isRight = await isPassword(password_hash, password)

  const done = await transact(context, async (context) => {
    await refuseIfBarred(context, guesser)
    const account = await requireAccount(context, admin.username)
    if (!isRight || account.password_hash !== password_hash) {
      await countFailure(context, guesser)
      return null
    }
    await forgetFailures(context, guesser)
    return { result: await work(context, account) }
  })
  if (!done) throw new CipherError('forbidden', 'Your current password is not right.')
  return done.result
}
