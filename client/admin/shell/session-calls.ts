import type { Person, User } from '../../shared/access.ts'
import { get, send } from '../kit/api.ts'
import { forgetKept } from '../kit/kept.ts'
import { session } from '../kit/session.ts'
import { withStorage } from '../kit/storage.ts'
import { createStore } from '../kit/store.ts'
import { queryClient } from './query-client.ts'

const logoutKey = 'cipher:logout-unfinished'

/** The server has not confirmed the last logout. It is stored, so that a reload or another tab does not log back in. */
export const isLogoutUnfinished = createStore(Boolean(withStorage('localStorage', (storage) => storage[logoutKey])))

// Another tab may finish the logout or log in again, and this one must not then end the new session.
addEventListener('storage', ({ key, newValue }) => {
  if (key === logoutKey) isLogoutUnfinished.set(newValue !== null)
})

function setLogoutUnfinished(isUnfinished: boolean): void {
  isLogoutUnfinished.set(isUnfinished)
  withStorage('localStorage', (storage) =>
    isUnfinished ? storage.setItem(logoutKey, 'yes') : storage.removeItem(logoutKey),
  )
}

export async function verifySession(): Promise<void> {
  if (isLogoutUnfinished.get()) return logOut()
  const answer = await get<{ valid: boolean; user: User }>('/admin/verify').catch(() => null)
  session.set(answer?.valid ? { state: 'valid', admin: personOf(answer.user) } : { state: 'anonymous' })
}

/** For a page that was open when its admin's role was changed. */
export async function followRole(): Promise<void> {
  const answer = await get<{ user?: User }>('/admin/verify').catch(() => null)
  if (answer?.user && session.get().state === 'valid') enter(answer.user)
}

function personOf({ id, username, role_name }: User): Person {
  return { id, username, role: role_name, isToken: false }
}

export function enter(user: User): void {
  const admin = personOf(user)
  // Nothing that one admin loaded is shown to another.
  const before = session.get().admin
  if (before?.id !== admin.id) queryClient.clear()
  else if (before.role !== admin.role) void queryClient.invalidateQueries()
  setLogoutUnfinished(false)
  session.set({ state: 'valid', admin })
}

/** The screen is cleared whatever the server answers. */
export async function logOut(): Promise<void> {
  setLogoutUnfinished(true)
  await endServerSession().catch(() => null)
  forgetKept()
  session.set({ state: 'anonymous' })
}

export async function endServerSession(): Promise<void> {
  await send('POST', '/admin/logout')
  setLogoutUnfinished(false)
}
