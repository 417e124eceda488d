import { may, type Permission } from '../../shared/roles.ts'
import { session } from './session.ts'
import { useStore } from './store.ts'

/** Whether to show a control, or make a call. It follows a change of role. The server checks for itself. */
export function useMay(permission: Permission): boolean {
  const { admin } = useStore(session)
  return admin !== undefined && may(admin, permission)
}
