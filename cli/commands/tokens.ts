import { createToken, listTokens, revokeToken } from '../../server/services/admins/api-tokens.ts'
import type { Invocation } from '../invocation.ts'
import { printNote, table } from '../output.ts'

/** Only the token goes to standard output, so that a script can capture it. */
export async function create(
  { actor, print, withContext }: Invocation,
  name: string,
  { role }: { role: string },
): Promise<void> {
  const token = await withContext((context) => createToken(context, actor, { name, role }))
  print({ token }, token)
  printNote('Keep this token now: it is not shown again. Send it in the header "Authorization: Bearer TOKEN".')
}

export async function list({ print, withContext }: Invocation): Promise<void> {
  const tokens = await withContext(listTokens)
  const rows = tokens.map((token) => [
    token.name,
    token.role,
    token.created_by,
    token.created_at,
    token.last_used_at ?? 'never',
  ])
  const heading = ['NAME', 'ROLE', 'CREATED BY', 'CREATED', 'LAST USED']
  print(tokens, tokens.length > 0 ? table([heading, ...rows]) : 'There are no tokens.')
}

export async function revoke({ actor, print, withContext }: Invocation, name: string): Promise<void> {
  await withContext((context) => revokeToken(context, actor, name))
  print({ success: true, name }, `Revoked the token ${name}.`)
}
