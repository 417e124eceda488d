import type { Role } from '../roles.ts'

/** The back office's tabs, in order. Each is served at /admin/<name> and defined in client/admin/<folder>/tab.tsx. */
export const tabNames = [
  'submissions',
  'posts',
  'campaigns',
  'cti',
  'approvals',
  'subscribers',
  'analytics',
  'outbox',
  'settings',
] as const

export type TabName = (typeof tabNames)[number]

export const firstTabPath = `/admin/${tabNames[0]}`

/** Where a role starts work. */
export function homePathOf(role: Role): string {
  return role === 'editor' || role === 'analyst' ? '/admin/cti' : firstTabPath
}

/** Where the first admin is created. The link's token follows a #, which keeps it out of a proxy's log. */
export const setupPath = '/admin/setup'
