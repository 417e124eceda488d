import {
  isRole,
  may,
  type Permission,
  permissions,
  type Role,
  roles,
  unknownRole,
} from '../../../client/shared/roles.ts'
import { CipherError } from '../../errors.ts'
import type { Admin } from './admin.ts'

/** `action` finishes the sentence "The role Analyst cannot …". */
export function requirePermission(admin: Admin, permission: Permission, action: string = 'do this'): void {
  if (may(admin, permission)) return
  const message = permissions[permission].roles.includes(admin.role)
    ? `An API token cannot ${action}. Log in to the back office.`
    : `The role ${roles[admin.role].label} cannot ${action}.`
  throw new CipherError('forbidden', message)
}

/** Takes a role as someone typed it, in any case. */
export function requireRole(typed: string): Role {
  const name = typed.trim().toLowerCase()
  if (isRole(name)) return name
  throw new CipherError('invalid_input', unknownRole(typed), { field: 'role' })
}
