import type { Context } from '../../context.ts'
import { encodeMessage, type Personalise } from '../../mail/encode.ts'
import type { Message } from '../../mail/message.ts'
import { type EmbeddedPicture, picturesIn, withEmbedded, withoutWebCopy } from '../../mail/self-contained.ts'
import { withTracking } from '../../mail/tracking.ts'
import { ceilingReason, isAboveCeiling } from '../campaigns/ceilings.ts'
import { isOpenToAll } from '../campaigns/exposure.ts'
import { requireCampaign } from '../campaigns/status.ts'
import { isPrivatePicture, pictureType, readPicture } from '../pictures.ts'
import type { ClaimedMail } from '../queue/claim.ts'
import { readLinks } from '../tracking/links.ts'

export interface Prepared {
  personalise: Personalise
  isRestricted: boolean
}

/** Does all that is the same for each recipient of a mail's message. */
export async function prepareMessage(
  context: Context,
  { kind, message_id, campaign_id }: ClaimedMail,
): Promise<Prepared> {
  const { db, config } = context
  const stored = await db.selectFrom('messages').selectAll().where('id', '=', message_id).executeTakeFirstOrThrow()
  const isRestricted = stored.marking !== null
  const campaign = campaign_id === null ? null : await requireCampaign(context, campaign_id)
  // Upkeep pauses such a campaign, but only twice a second.
  if (campaign && (await isAboveCeiling(context, { ...campaign, message_id }))) throw new Error(ceilingReason)
  const isOffSite = isRestricted || (campaign !== null && !(await isOpenToAll(context, campaign)))

  const pictures = await picturesToEmbed(context, stored, isOffSite)
  const message = withEmbedded(isOffSite ? withoutWebCopy(stored) : stored, pictures)
  const tracked =
    campaign && config.tracking ? withTracking(config.baseUrl, message, await readLinks(context, campaign.id)) : message
  const from = (kind === 'reply' && config.replyFrom) || config.mailFrom
  return { personalise: encodeMessage(config, tracked, { from, pictures }), isRestricted }
}

async function picturesToEmbed(context: Context, message: Message, isOffSite: boolean): Promise<EmbeddedPicture[]> {
  const pictures: EmbeddedPicture[] = []
  for (const name of picturesIn(message)) {
    if (!isOffSite && !(await isPrivatePicture(context, name))) continue
    pictures.push({ ...(await readPicture(context, name)), type: pictureType(name) })
  }
  return pictures
}
