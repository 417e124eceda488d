import { hour, minute } from './durations.ts'
import type { Role } from './roles.ts'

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

/** Someone with an account, in any role. */
export interface Person {
  id: number
  username: string
  role: Role
  isToken: false
}

/** A program that calls with an API token. It has no account, and no username can look like its name. */
export interface TokenUser {
  id: null
  tokenId: number
  username: `token:${string}`
  role: Role
  isToken: true
}

/** Whoever is using the back office or its API. Ask `may` in roles.ts what they may do. */
export type Admin = Person | TokenUser

/** A person as the login calls describe them. */
export interface User {
  id: number
  username: string
  /** The role's label, such as "Administrator". */
  role: string
  role_name: Role
}
