import type { Admin } from '../../shared/access.ts'
import { get, send } from '../kit/api.ts'
import { forgetKept } from '../kit/kept.ts'
import { session } from '../kit/session.ts'
import { queryClient } from './query-client.ts'

export async function verifySession(): Promise<void> {
  const answer = await get<{ valid: boolean; user: Admin }>('/admin/verify').catch(() => null)
  session.set(answer?.valid ? { state: 'valid', admin: answer.user } : { state: 'anonymous' })
}

export function enter(admin: Admin): void {
  // Nothing that one admin loaded is shown to another.
  if (session.get().admin?.id !== admin.id) queryClient.clear()
  session.set({ state: 'valid', admin })
}

/** The screen is cleared whatever the server answers. */
export async function logOut(): Promise<void> {
  await send('POST', '/admin/logout').catch(() => null)
  forgetKept()
  session.set({ state: 'anonymous' })
}
