import { sql } from 'kysely'
import { archivePath } from '../../../../client/shared/archive.ts'
import { anchoredTopicsOf, titleOf } from '../../../../client/shared/briefing.ts'
import { longDate } from '../../../../client/shared/dates.ts'
import { type Digest, firstDayOf } from '../../../../client/shared/digest.ts'
import { mailPaths } from '../../../../client/shared/paths.ts'
import { isRestricted, stricterOf } from '../../../../client/shared/tlp.ts'
import type { Context } from '../../../context.ts'
import { cveIdsIn } from '../../indicators/cves.ts'
import { withIndicatorsDefanged } from '../../indicators/defang.ts'
import { lookUpPatchFirst } from '../../kev/catalogue.ts'
import { routeOf } from '../../queue/queue.ts'
import { toMask } from '../../subscribers/list-mask.ts'
import { currentMarking, findStoredBriefing } from '../store.ts'

interface SentDaily {
  content_key: string
  date: string
  /** The latest that these lists were given. A later one may have gone to a private list alone. */
  revision: number
  view_token: string | null
  slug: string | null
  state: string | null
}

/** The dailies that went to these public lists in the seven days that end on `lastDay`, as they now stand. */
export async function readWeek(context: Context, lastDay: string, lists: readonly string[]): Promise<Digest> {
  const digest: Digest = {
    lastDay,
    briefings: [],
    box: null,
    posts: await listNewPosts(context, lastDay),
    warnings: [],
  }
  const cves: string[][] = []
  for (const { content_key, date, revision, view_token, slug, state } of await listSentDailies(
    context,
    lastDay,
    lists,
  )) {
    const stored = await findStoredBriefing(context, content_key)
    const mailed = stored?.revisions.findLast(({ number }) => number <= revision)
    if (!stored || !mailed) continue
    const marking = stricterOf(await currentMarking(context, mailed), await currentMarking(context, stored.latest))
    if (isRestricted(marking)) {
      digest.warnings.push(`The briefing of ${longDate(date)} is now marked TLP:${marking}, so it is left out.`)
      continue
    }
    if (state === 'withdrawn') {
      digest.warnings.push(
        `The briefing of ${longDate(date)} was taken out of the archive, so its links go to its web copy.`,
      )
    }
    const briefing = withIndicatorsDefanged(mailed.briefing)
    const isPublished = state === 'published'
    const path = isPublished ? `${archivePath}/${slug}` : view_token && mailPaths.view(view_token)
    digest.briefings.push({
      date,
      title: titleOf(briefing),
      topics: anchoredTopicsOf(briefing.sections),
      path,
      isPublished,
    })
    if (!briefing.patch_first?.is_off) cves.push(cveIdsIn(briefing))
  }
  return { ...digest, box: await lookUpPatchFirst(context, cves.flat()) }
}

/** The public lists that a row of `campaigns` has gone to. One that was cancelled, or that an admin paused, has none. */
const mailedLists = sql<number>`case
  when status in ('sending', 'sent') then lists
  when status = 'cancelled' or paused_by = 'admin' then 0
  when exists (select 1 from mails where campaign_id = campaigns.id and mails.status = 'sent') then lists & ~lists_to_enrol
  else 0
end`

/** Each briefing once, newest first. A rehearsal does not count once there is a relay. */
async function listSentDailies(
  { db, config }: Context,
  lastDay: string,
  lists: readonly string[],
): Promise<SentDaily[]> {
  const { rows } = await sql<SentDaily>`
    select content_key, briefing_date as date, revision, view_token, slug, state
    from (
      select max(revision) as revision, view_token, campaigns.id as campaign, content_key, briefing_date
      from campaigns join messages on messages.id = message_id
      where briefing_kind = 'daily' and briefing_date between ${firstDayOf(lastDay)} and ${lastDay}
        and route in ('relay', ${routeOf(config)}) and ${mailedLists} & ${toMask(lists)}
      group by content_key
    ) left join archive using (content_key)
    order by briefing_date desc, campaign`.execute(db)
  return rows
}

async function listNewPosts({ db }: Context, lastDay: string): Promise<Digest['posts']> {
  const posts = await db
    .selectFrom('posts')
    .select(['slug', 'title', 'excerpt'])
    .where('is_published', '=', 1)
    .where((eb) => eb.between('published_on', firstDayOf(lastDay), lastDay))
    .orderBy('published_on', 'desc')
    .orderBy('id', 'desc')
    .execute()
  return posts.map(({ slug, ...post }) => ({ ...post, path: `/blog/${encodeURIComponent(slug)}` }))
}
