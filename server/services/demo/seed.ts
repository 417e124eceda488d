import { hour } from '../../../client/shared/durations.ts'
import { listNames } from '../../../client/shared/lists.ts'
import type { Context } from '../../context.ts'
import { writeInBulk } from '../../transact.ts'
import { detachMails } from '../queue/recipient.ts'
import { toMask } from '../subscribers/list-mask.ts'
import { createSubscriber, findByAddress } from '../subscribers/subscriber.ts'
import { demoSubmission } from './submissions.ts'

export interface DemoCounts {
  subscribers: number
  submissions: number
}

const historyHours = 90 * 24

/** Tops the demo rows up to these counts, so running it again adds nothing. Returns how many there then are. */
export async function seedDemoRows(context: Context, wanted: DemoCounts): Promise<DemoCounts> {
  const counts = await countDemoRows(context)
  // Spread over the last months, so that lists and charts look lived in.
  const timeOf = (number: number): number => context.clock.now() - ((number * 83) % historyHours) * hour

  let number = counts.subscribers
  await writeInBulk(context, async (context) => {
    if (counts.subscribers >= wanted.subscribers) return 'done'
    const email = `reader${++number}@example.com`
    if (await findByAddress(context, email)) return 'more'
    // Everyone is on the first list, every second reader on the second, and so on.
    const lists = toMask(listNames.filter((_, index) => number % (index + 1) === 0))
    await createSubscriber(context, {
      email,
      lists,
      status: 'active',
      source: 'demo',
      is_demo: 1,
      confirmed_at: timeOf(number),
    })
    counts.subscribers++
    return 'more'
  })

  await writeInBulk(context, async ({ db }) => {
    if (counts.submissions >= wanted.submissions) return 'done'
    // Many at once, since the search index is written out after every statement.
    const length = Math.min(100, wanted.submissions - counts.submissions)
    const rows = Array.from({ length }, () => {
      const number = ++counts.submissions
      return { ...demoSubmission(number), is_demo: 1 as const, submitted_at: timeOf(number) }
    })
    await db.insertInto('submissions').values(rows).execute()
    return 'more'
  })
  return counts
}

/** Returns how many there were. */
export async function clearDemoRows(context: Context): Promise<DemoCounts> {
  const counts = await countDemoRows(context)
  for (const table of ['subscribers', 'submissions'] as const) {
    await writeInBulk(context, async (context) => {
      const { db } = context
      const some = await db.selectFrom(table).select('id').where('is_demo', '=', 1).limit(200).execute()
      const ids = some.map(({ id }) => id)
      if (ids.length === 0) return 'done'
      if (table === 'subscribers') await detachMails(context, ids)
      await db.deleteFrom(table).where('id', 'in', ids).execute()
      return 'more'
    })
  }
  return counts
}

export async function countDemoRows({ db }: Context): Promise<DemoCounts> {
  const count = async (table: keyof DemoCounts): Promise<number> => {
    const demoRows = db.selectFrom(table).where('is_demo', '=', 1)
    return (await demoRows.select((eb) => eb.fn.countAll<number>().as('count')).executeTakeFirstOrThrow()).count
  }
  return { subscribers: await count('subscribers'), submissions: await count('submissions') }
}
