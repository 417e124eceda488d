import { hour, minute } from './durations.ts'

export const accessRules = {
  shortestPassword: 8,
  longestPassword: 256,
  attempts: 5,
  lockTime: 30 * minute,
  networkAttempts: 20,
  networkWindow: 15 * minute,
  idleTime: hour,
  sessionTime: 12 * hour,
} as const

/** Sent with a call that no person asked for, so that a page which refreshes itself cannot keep a session alive. */
export const unattendedHeader = 'x-cipher-unattended'

export const tooManyLogins = 'Too many login attempts. Please try again later.'

export interface Admin {
  id: number
  username: string
  role: string
}
