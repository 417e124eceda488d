import { addressKey } from '../../../client/shared/email-address.ts'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { keyedToken } from '../../tokens.ts'

export type Erasure = Row<'erasures'>

export function erasureHash({ secret }: Pick<Context, 'secret'>, address: string): string {
  return keyedToken(secret, 'erasure', addressKey(address))
}

export async function recordErasure({ db }: Context, erasure: Erasure): Promise<void> {
  await db
    .insertInto('erasures')
    .values(erasure)
    .onConflict((conflict) => conflict.doUpdateSet({ erased_at: erasure.erased_at }))
    .execute()
}

export async function erasedAt(context: Context, address: string): Promise<number | null> {
  const erasure = await context.db
    .selectFrom('erasures')
    .select('erased_at')
    .where('address_hash', '=', erasureHash(context, address))
    .executeTakeFirst()
  return erasure?.erased_at ?? null
}
