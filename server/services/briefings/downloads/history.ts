import type { Context } from '../../../context.ts'
import type { Placing } from '../../archive/entry.ts'
import { emptyHistory, type History, historyAfter } from '../../indicators/history.ts'
import type { StoredBriefing } from '../store.ts'

/** The indicators of every revision, public or not. */
export function wholeHistory(stored: StoredBriefing): History {
  const [first = stored.latest] = stored.revisions
  return stored.revisions.reduce(historyAfter, emptyHistory(first.text_hash, first.created_at))
}

/** What a page is to keep. It has only the revisions that were up, so that a revocation gives no other away. */
export async function pageHistory({ db }: Context, stored: StoredBriefing, state: Placing['state']): Promise<History> {
  const { key, latest, revisions } = stored
  const page = await db
    .selectFrom('archive')
    .select('indicators')
    .where('content_key', '=', key)
    .where('published_at', 'is not', null)
    .executeTakeFirst()
  const history: History = page?.indicators
    ? JSON.parse(page.indicators)
    : emptyHistory((revisions[0] ?? latest).text_hash, latest.created_at)
  return state === 'withdrawn' ? history : historyAfter(history, latest)
}
