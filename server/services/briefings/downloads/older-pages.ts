import type { Context } from '../../../context.ts'
import { writeInBulk } from '../../../transact.ts'
import type { Placing } from '../../archive/entry.ts'
import { writePage } from '../show-revision.ts'
import { requireStoredBriefing } from '../store.ts'

/** Gives the pages that version 1.0 published their indicators, newest first. */
export async function addIndicatorsToOlderPages(context: Context, stop: AbortSignal): Promise<void> {
  if (!(await nextPage(context))) return

  await writeInBulk(context, async (context) => {
    const page = await nextPage(context)
    if (!page || stop.aborted) return 'done'
    await writePage(context, await requireStoredBriefing(context, page.content_key), page)
    return 'more'
  })
}

function nextPage({ db }: Context): Promise<Placing | undefined> {
  return db
    .selectFrom('archive')
    .select(['content_key', 'campaign_id', 'state', 'date'])
    .where('indicators', 'is', null)
    .where('state', '!=', 'withdrawn')
    .orderBy('date', 'desc')
    .limit(1)
    .executeTakeFirst()
}
