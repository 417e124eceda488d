import type { LinkClicks } from '../../../client/shared/campaign.ts'
import type { Context } from '../../context.ts'
import type { Message } from '../../mail/message.ts'
import { trackableLinks } from '../../mail/tracking.ts'

/** Those of a campaign's earlier messages keep their numbers, which are in mail that has left. */
export async function storeLinks(context: Context, campaignId: number, message: Message): Promise<void> {
  await addLinks(context, campaignId, trackableLinks(message))
}

export async function addLinks(context: Context, campaignId: number, urls: string[]): Promise<void> {
  const known = await readLinks(context, campaignId)
  for (const [at, url] of urls.filter((url) => !known.includes(url)).entries()) {
    await context.db
      .insertInto('campaign_links')
      .values({ campaign_id: campaignId, number: known.length + at, url })
      .execute()
  }
}

/** In the order of their numbers. */
export async function readLinks({ db }: Context, campaignId: number): Promise<string[]> {
  const links = db.selectFrom('campaign_links').select('url').where('campaign_id', '=', campaignId).orderBy('number')
  return (await links.execute()).map(({ url }) => url)
}

/** The links that were followed, the most popular first. A reader counts once for each. */
export async function countLinkClicks(context: Context, campaignId: number): Promise<LinkClicks[]> {
  const counts = await context.db
    .selectFrom('clicks')
    .select((eb) => ['link', 'is_automated', eb.fn.count<number>('mail_id').distinct().as('count')])
    .where('campaign_id', '=', campaignId)
    .groupBy(['link', 'is_automated'])
    .execute()
  const links = (await readLinks(context, campaignId)).map((url) => ({ url, clicks: 0, automated: 0 }))
  for (const { link, is_automated, count } of counts) {
    const counted = links[link]
    if (counted) counted[is_automated ? 'automated' : 'clicks'] = count
  }
  return links.filter(({ clicks, automated }) => clicks + automated > 0).sort((a, b) => b.clicks - a.clicks)
}
