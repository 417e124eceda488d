import { privateAmong } from '../../../client/shared/admin/list-rules.ts'
import { megabyte } from '../../../client/shared/limits.ts'
import type { Context } from '../../context.ts'
import { picturesIn } from '../../mail/self-contained.ts'
import { listingOf } from '../archive/listing.ts'
import { exposePictures } from '../pictures.ts'
import { markingOf } from '../queue/marking.ts'
import type { Content } from './content.ts'
import { type Campaign, requireCampaign } from './status.ts'

const largeMailBytes = 10 * megabyte
const base64Growth = 1.37

/** Whether the site may show a campaign's mail to whoever has its link. */
export async function isOpenToAll(context: Context, campaign: Campaign): Promise<boolean> {
  if (await markingOf(context, campaign)) return false
  if (campaign.lists !== 0 || campaign.content_key.startsWith('post:')) return true
  return (await listingOf(context, campaign))?.state === 'published'
}

/** Call it whenever a campaign gets a message or more lists. */
export async function updatePictureExposure(context: Context, id: number): Promise<void> {
  const campaign = await requireCampaign(context, id)
  const message = context.db.selectFrom('messages').select('html').where('id', '=', campaign.message_id)
  const names = picturesIn(await message.executeTakeFirstOrThrow())
  await exposePictures(context, names, (await isOpenToAll(context, campaign)) ? 'public' : 'private')
}

export function embeddingWarnings({ pictureBytes = 0 }: Content, lists: string[]): string[] {
  const bytes = pictureBytes * base64Growth
  if (bytes < largeMailBytes || privateAmong(lists).length < lists.length) return []
  const size = Math.round(bytes / megabyte)
  return [`With its pictures inside it, this mail is ${size} MB. Some relays and mailboxes take no more than 10 MB.`]
}
