import { accessRules, tooManyLogins } from '../../shared/access.ts'
import { ApiError, errorText } from '../kit/api.ts'

/** What the form shows after a login that did not succeed. */
export interface Refusal {
  message: string
  lockedUntil?: number
  /** The lock is on this network, so it holds for every name and no admin can lift it. */
  isNetworkBarred?: boolean
  attemptsLeft?: number
  needsCode?: boolean
}

export function refusalFor(error: unknown): Refusal {
  const message = errorText(error, 'Login failed')
  if (!(error instanceof ApiError)) return { message }
  const endOf = (fullTime: number): number => Date.now() + (error.retryAfter ?? fullTime)
  if (error.status === 429) {
    return { message: tooManyLogins, lockedUntil: endOf(accessRules.networkWindow), isNetworkBarred: true }
  }
  if (message.includes('locked')) return { message, lockedUntil: endOf(accessRules.lockTime) }

  const [, failures] = /(\d+)\/\d+ attempts/.exec(message) ?? []
  return {
    message,
    attemptsLeft: failures ? Math.max(0, accessRules.attempts - Number(failures)) : undefined,
    needsCode: error.body.totp_required === true,
  }
}
