import { sql } from 'kysely'
import type { Context } from '../../context.ts'
import { picturesIn } from '../../mail/self-contained.ts'
import { noticeKeyOf } from '../campaigns/reach.ts'
import { isPrivatePicture, withdrawPicture } from '../pictures.ts'

/** For a briefing that is now restricted. A picture that something else shows, such as the firm's logo, stays. */
export async function withdrawPicturesOf(context: Context, key: string): Promise<void> {
  const earlier = await context.db
    .selectFrom('campaigns')
    .innerJoin('messages', 'messages.version_of', 'campaigns.id')
    .select('html')
    .where('content_key', 'in', [key, noticeKeyOf(key)])
    .where('marking', 'is', null)
    .execute()
  for (const name of new Set(earlier.flatMap(picturesIn))) {
    if (await isPrivatePicture(context, name)) continue
    if (!(await isShownElsewhere(context, name, key))) await withdrawPicture(context, name)
  }
}

async function isShownElsewhere({ db }: Context, name: string, key: string): Promise<boolean> {
  const { rows } = await sql`
    select 1 from posts where instr(content, ${name})
    union all
    select 1 from campaigns join messages on messages.version_of = campaigns.id
    where content_key not in (${key}, ${noticeKeyOf(key)}) and marking is null and instr(html, ${name})
    limit 1`.execute(db)
  return rows.length > 0
}
