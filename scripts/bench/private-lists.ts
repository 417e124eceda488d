import { sql } from 'kysely'
import { createList } from '../../server/services/campaigns/manage-lists.ts'
import { inContext } from './context.ts'
import type { Settings } from './harness.ts'

export const clientLists = Array.from({ length: 200 }, (_, index) => `client-${index}`)

/** Puts every subscriber on one of 200 private lists, besides the public ones that they have. */
export function spreadOverClientLists(env: Settings): Promise<void> {
  return inContext(env, async (context) => {
    for (const name of clientLists) await createList(context, 'bench', { name, title: name })
    await sql`
      insert into list_members (subscriber_id, list)
      select id, 'client-' || (id % ${sql.lit(clientLists.length)}) from subscribers`.execute(context.db)
  })
}
