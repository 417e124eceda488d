import type { TokenUser } from '../../../client/shared/access.ts'
import type { NewToken, TokenRecord } from '../../../client/shared/admin/settings.ts'
import { minute } from '../../../client/shared/durations.ts'
import type { Role } from '../../../client/shared/roles.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { randomToken, sha256 } from '../../tokens.ts'
import { transact, writeInBackground } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import { requireName } from './admin.ts'
import { requireRole } from './permissions.ts'

/** It tells a token of ours from one that a proxy adds, and lets a secret scanner find one that leaked. */
export const tokenPrefix = 'cipher_'

function checkToken({ name, role }: NewToken): { name: string; role: Role } {
  return { name: requireName(name, "A token's name"), role: requireRole(role) }
}

/** Returns the token, which is never seen again: only its hash is stored. */
export function createToken(context: Context, actor: string, wanted: NewToken): Promise<string> {
  const { name, role } = checkToken(wanted)
  const token = tokenPrefix + randomToken()
  return transact(context, async (context) => {
    const { db, clock } = context
    if (await db.selectFrom('api_tokens').select('id').where('name', '=', name).executeTakeFirst()) {
      throw new CipherError('conflict', `A token named ${name} already exists. Revoke it, or choose another name.`)
    }
    await db
      .insertInto('api_tokens')
      .values({ name, role, token_hash: sha256(token), created_by: actor, created_at: clock.now() })
      .execute()
    await recordAudit(context, actor, 'token.create', { name, role })
    return token
  })
}

export async function listTokens({ db }: Context): Promise<TokenRecord[]> {
  const tokens = await db.selectFrom('api_tokens').selectAll().orderBy('name').execute()
  return tokens.map(({ name, role, created_by, created_at, used_at }) => ({
    name,
    role,
    created_by,
    created_at: new Date(created_at).toISOString(),
    last_used_at: used_at === null ? null : new Date(used_at).toISOString(),
  }))
}

/** Its name is free again. What it did stays in the audit log. */
export function revokeToken(context: Context, actor: string, name: string): Promise<void> {
  return transact(context, async (context) => {
    const revoked = await context.db
      .deleteFrom('api_tokens')
      .where('name', '=', name.trim())
      .returning('name')
      .executeTakeFirst()
    if (!revoked) throw new CipherError('not_found', `There is no token named ${JSON.stringify(name)}.`)
    await recordAudit(context, actor, 'token.revoke', revoked)
  })
}

export async function acceptToken(context: Context, token: string): Promise<TokenUser | null> {
  const { db, clock } = context
  const found = await db.selectFrom('api_tokens').selectAll().where('token_hash', '=', sha256(token)).executeTakeFirst()
  if (!found) return null

  // Once a minute at most, or every read would wait for the disk.
  if (found.used_at === null || found.used_at < clock.now() - minute) {
    await writeInBackground(context, "A token's use was not noted", ({ db }) =>
      db.updateTable('api_tokens').set({ used_at: clock.now() }).where('id', '=', found.id).execute(),
    )
  }
  return { id: null, tokenId: found.id, username: `token:${found.name}`, role: found.role, isToken: true }
}
