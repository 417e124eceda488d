import type { ListSizes } from '../../../client/shared/admin/campaigns.ts'
import { listNames } from '../../../client/shared/lists.ts'
import type { Context } from '../../context.ts'
import { fromMask, toMask } from '../subscribers/list-mask.ts'
import { isMailable } from './audience.ts'

/** How many a send to each list alone would reach. */
export async function countLists({ db, config }: Context): Promise<ListSizes> {
  const groups = await db
    .selectFrom('subscribers')
    .select((eb) => ['lists', eb.fn.countAll<number>().as('count')])
    .where(isMailable(config, toMask(listNames)))
    .groupBy('lists')
    .execute()
  const sizes = Object.fromEntries(listNames.map((list) => [list, 0])) as ListSizes
  for (const { lists, count } of groups) {
    for (const list of fromMask(lists)) sizes[list] += count
  }
  return sizes
}
