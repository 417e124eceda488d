import { permissions } from '../../../../client/shared/roles.ts'
import type { Row } from '../../../../db/tables.ts'
import type { Context } from '../../../context.ts'
import type { Request } from './requests.ts'

export type Approver = Pick<Row<'admins'>, 'username' | 'email'>

export function listApprovers({ db }: Context): Promise<Approver[]> {
  return db.selectFrom('admins').select(['username', 'email']).where('role', 'in', permissions.approve.roles).execute()
}

/** How someone had a hand in a request, which keeps them from approving it. Asking for the same earlier counts too. */
export function involvementIn(request: Request, history: Request[], username: string): 'asked' | 'edited' | null {
  const same = [request, ...history.filter(({ fingerprint }) => fingerprint === request.fingerprint)]
  if (same.some(({ asked_by }) => asked_by === username)) return 'asked'
  return request.edited_by === username ? 'edited' : null
}

export async function approversOf(context: Context, request: Request, history: Request[]): Promise<Approver[]> {
  return (await listApprovers(context)).filter(({ username }) => !involvementIn(request, history, username))
}

/** A command or a token may ask again every few minutes, and nobody reads its answer. */
export function isProgram(actor: string): boolean {
  return /^(cli|token):/.test(actor)
}
