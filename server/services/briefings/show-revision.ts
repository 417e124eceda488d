import { plainText } from '../../../client/shared/briefing.ts'
import { passagesIn } from '../../../client/shared/passages.ts'
import { isRestricted } from '../../../client/shared/tlp.ts'
import type { Context } from '../../context.ts'
import type { Message } from '../../mail/message.ts'
import { type Placing, storeEntry, withdrawEntry } from '../archive/entry.ts'
import { reviseNotices } from '../campaigns/notices.ts'
import { withIndicatorsDefanged } from '../indicators/defang.ts'
import { exposePictures } from '../pictures.ts'
import { refreshDigests } from './digest/refresh.ts'
import { pageHistory } from './downloads/history.ts'
import { downloadsOf, linkDownloads } from './downloads/links.ts'
import { readersMail } from './mail.ts'
import { notesOf, type StoredBriefing } from './store.ts'
import { pictureNamesIn } from './uploads/store.ts'
import { withdrawPicturesOf } from './withdraw-pictures.ts'

/** Brings a briefing's archive page, if it has one, its notices and its digest up to its latest revision. */
export async function showRevision(context: Context, stored: StoredBriefing): Promise<void> {
  await refreshPage(context, stored)
  if (isRestricted(stored.latest.briefing.tlp)) await withdrawPicturesOf(context, stored.key)
  await refreshDigests(context, stored.key)
  await linkDownloads(context, stored)
  await reviseNotices(context, stored.key, (subject) => noticeOf(context, stored, subject), stored.latest.number)
}

export async function refreshPage(context: Context, stored: StoredBriefing): Promise<void> {
  const page = context.db
    .selectFrom('archive')
    .select(['campaign_id', 'state', 'date'])
    .where('content_key', '=', stored.key)
  const placing = await page.executeTakeFirst()
  if (placing) await writePage(context, stored, { ...placing, date: stored.latest.briefing.date ?? placing.date })
}

/** A restricted text is never written there. It takes down the page of the text before it. */
export async function writePage(
  context: Context,
  stored: StoredBriefing,
  placing: Omit<Placing, 'content_key'>,
): Promise<void> {
  const briefing = withIndicatorsDefanged(stored.latest.briefing)
  if (isRestricted(briefing.tlp)) {
    await withdrawEntry(context, stored.key)
    return
  }
  if (placing.state !== 'withdrawn') await exposePictures(context, pictureNamesIn(briefing), 'public')
  const text = passagesIn(briefing.sections).map(plainText).filter(Boolean).join('\n')
  const history = await pageHistory(context, stored, placing.state)
  await storeEntry(context, { ...placing, content_key: stored.key }, briefing, text, history, notesOf(context, stored))
}

/** The mail for those who had an earlier text: what changed, and then the whole of the new one. */
export async function noticeOf(context: Context, stored: StoredBriefing, subject: string): Promise<Message> {
  const downloads = await downloadsOf(context, stored.key)
  const options = { audience: 'subscribers', subject, corrections: notesOf(context, stored), downloads } as const
  return readersMail(context.config, stored.latest.briefing, options)
}
