import type { Person } from '../../shared/access.ts'
import { createStore } from './store.ts'

/** An expired session keeps its admin, whose unfinished work waits behind the login form. */
type Session = { state: 'unknown' | 'anonymous'; admin?: never } | { state: 'valid' | 'expired'; admin: Person }

export const session = createStore<Session>({ state: 'unknown' })

/** Returns whether there was a session to end. */
export function expireSession(): boolean {
  const { state, admin } = session.get()
  if (state === 'valid') session.set({ state: 'expired', admin })
  return state === 'valid'
}
