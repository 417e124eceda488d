import { setupPath } from '../../../client/shared/admin/pages.ts'
import type { NewAdmin } from '../../../client/shared/admin/settings.ts'
import { readMeta, writeMeta } from '../../../db/meta.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { randomToken, sha256 } from '../../tokens.ts'
import { transact } from '../../transact.ts'
import { requireAccount } from './admin.ts'
import { checkAdmin, setupLinkKey, storeAdmin } from './create.ts'
import { admit, type Login } from './login.ts'
import type { Visitor } from './sessions.ts'

/** The link that creates the first admin, while there is none. It replaces any earlier link. */
export async function offerSetupLink(context: Context): Promise<string | null> {
  // Looked at first without a transaction, so that an ordinary start takes no write lock.
  if (await hasAdmin(context)) return null
  return transact(context, async (context) => {
    if (await hasAdmin(context)) return null
    const { db, config } = context
    const token = randomToken()
    await writeMeta(db, setupLinkKey, sha256(token))
    return `${config.baseUrl}${setupPath}#${token}`
  })
}

export function setupInvitation(link: string): string {
  return `There is no admin yet. This link creates the first, and works once:\n${link}`
}

export async function createFirstAdmin(
  context: Context,
  token: string,
  admin: NewAdmin,
  visitor: Visitor,
): Promise<Login> {
  await requireSetupToken(context, token)
  const checked = await checkAdmin({ ...admin, role: 'admin' })
  return transact(context, async (context) => {
    // Asked again, since the link may have been used during the hash. Storing any admin spends it.
    await requireSetupToken(context, token)
    await storeAdmin(context, '(setup link)', checked)
    return admit(context, await requireAccount(context, checked.username), visitor)
  })
}

async function hasAdmin({ db }: Context): Promise<boolean> {
  return (await db.selectFrom('admins').select('id').where('role', '=', 'admin').executeTakeFirst()) !== undefined
}

async function requireSetupToken({ db }: Context, token: string): Promise<void> {
  const stored = await readMeta(db, setupLinkKey)
  if (stored === sha256(token)) return
  throw new CipherError(
    'expired',
    'This link has been used or replaced. Use the one that Cipher printed when it last started, or log in.',
  )
}
