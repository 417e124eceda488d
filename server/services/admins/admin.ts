import type { Admin } from '../../../client/shared/access.ts'

export type { Admin }

/** There is one role, so it is not stored. */
export function asAdmin({ id, username }: Pick<Admin, 'id' | 'username'>): Admin {
  return { id, username, role: 'Administrator' }
}

/** Who the audit log names. A command's actor starts with `cli:`, which no username can. */
export function actorOf(admin: Pick<Admin, 'username'>): string {
  return admin.username
}
