import { hash, verify } from '@node-rs/argon2'
import { accessRules } from '../../../client/shared/access.ts'
import { CipherError } from '../../errors.ts'
import { randomToken } from '../../tokens.ts'

/** Argon2id, which is the library's default, at OWASP's recommended cost. */
const cost = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 }

/** Keyboards differ in how they encode an accent. */
function normalised(password: string): string {
  return password.normalize('NFKC')
}

export async function hashNewPassword(password: string): Promise<string> {
  const { shortestPassword, longestPassword } = accessRules
  if (password.length < shortestPassword || password.length > longestPassword) {
    throw new CipherError('invalid_input', `A password must have ${shortestPassword} to ${longestPassword} characters.`)
  }
  if (/[\r\n]/.test(password)) throw new CipherError('invalid_input', 'A password must be one line.')
  return hash(normalised(password), cost)
}

/** Without a hash it does the same work, so that the time taken does not tell which names exist. */
export async function isPassword(passwordHash: string | undefined, password: string): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, normalised(password))
  await hash(randomToken(), cost)
  return false
}
