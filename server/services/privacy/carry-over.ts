import type { Context } from '../../context.ts'
import { transact } from '../../transact.ts'
import { removeWipedMailFromOutbox } from '../queue/wipe.ts'
import { type Erasure, erasureHash, recordErasure } from '../subscribers/erasures.ts'
import { removeRows } from './erase.ts'

/** What a restore takes from the database that it replaces. The hashes mean nothing without that one's secret. */
interface PastErasures {
  secret: string
  erasures: Erasure[]
}

/** Repeats, in a restored database, the erasures made since its backup. Returns how many addresses it still held. */
export async function carryOverErasures(context: Context, past: PastErasures): Promise<number> {
  const count = await transact(context, async (context) => {
    const own = await context.db.selectFrom('erasures').selectAll().execute()
    const doneAt = new Map(own.map(({ address_hash, erased_at }) => [address_hash, erased_at]))
    const missed = past.erasures.filter(({ address_hash, erased_at }) => erased_at > (doneAt.get(address_hash) ?? 0))
    if (missed.length === 0) return 0
    if (past.secret === context.secret) for (const erasure of missed) await recordErasure(context, erasure)

    const missedAt = new Map(missed.map(({ address_hash, erased_at }) => [address_hash, erased_at]))
    let count = 0
    for (const address of await heldAddresses(context)) {
      const erased_at = missedAt.get(erasureHash(past, address))
      if (erased_at === undefined) continue
      await removeRows(context, address)
      await recordErasure(context, { address_hash: erasureHash(context, address), erased_at })
      count++
    }
    return count
  })
  if (count > 0) await removeWipedMailFromOutbox(context)
  return count
}

async function heldAddresses({ db }: Context): Promise<string[]> {
  const rows = await db
    .selectFrom('subscribers')
    .select('email_key as address')
    .union(db.selectFrom('submissions').select((eb) => eb.fn<string>('lower', ['email']).as('address')))
    .union(
      db
        .selectFrom('mails')
        .select((eb) => eb.fn<string>('lower', ['recipient']).as('address'))
        .where('campaign_id', 'is', null),
    )
    .execute()
  return rows.map(({ address }) => address)
}
