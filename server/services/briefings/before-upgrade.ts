import { sql } from 'kysely'
import { type Briefing, plainText } from '../../../client/shared/briefing.ts'
import type { Hold } from '../../../client/shared/campaign.ts'
import { passagesIn } from '../../../client/shared/passages.ts'
import type { Context } from '../../context.ts'
import { routeOf } from '../queue/queue.ts'

const mostCompared = 60
/** Of the shorter text, since one reader may show words that the other took for hidden. */
const leastShared = 0.8

/**
 * Version 1.0 hashed a few files' text differently, so such a file is not found by its hash once it is saved again.
 * This holds it by its words. Only two dates that differ tell it apart, since either reader may have found none.
 */
export async function checkSentBeforeUpgrade({ db, config }: Context, briefing: Briefing): Promise<Hold[]> {
  const earlier = await db
    .selectFrom('briefings')
    .innerJoin('campaigns', (join) => join.on('content_key', '=', sql<string>`'briefing:' || briefings.id`))
    .select(['campaigns.id', 'status', 'data'])
    .where('has_old_hash', '=', 1)
    .where('status', '!=', 'cancelled')
    .where('route', 'in', ['relay', routeOf(config)])
    .where(sql<boolean>`coalesce(data ->> 'date' = ${briefing.date}, true)`)
    .orderBy('campaigns.id', 'desc')
    .limit(mostCompared)
    .execute()
  if (earlier.length === 0) return []

  const pairs = wordPairsOf(briefing)
  const same = earlier.find(({ data }) => shareOf(pairs, wordPairsOf(JSON.parse(data))) >= leastShared)
  if (!same) return []
  const reason = `It has much the same words as campaign ${same.id} (${same.status}), from before Cipher was upgraded.`
  return [{ check: 'repeat', reason }]
}

/** Each word with the next, since two different briefings share most of their single words. */
function wordPairsOf({ title, sections }: Briefing): Set<string> {
  const body = passagesIn(sections.filter(({ isSmallPrint }) => !isSmallPrint)).map(plainText)
  // Without bare numbers, which the readers give to lists differently.
  const words =
    [title, ...body]
      .join(' ')
      .toLowerCase()
      .match(/\p{L}[\p{L}\p{N}]*/gu) ?? []
  return new Set(words.map((word, at) => `${word} ${words[at + 1] ?? ''}`))
}

function shareOf(one: Set<string>, other: Set<string>): number {
  return [...one].filter((pair) => other.has(pair)).length / Math.max(1, Math.min(one.size, other.size))
}
