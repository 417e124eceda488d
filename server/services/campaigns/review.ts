import type { SendReview } from '../../../client/shared/admin/campaigns.ts'
import { inListOrder } from '../../../client/shared/admin/list-rules.ts'
import type { Hold } from '../../../client/shared/campaign.ts'
import type { Context } from '../../context.ts'
import { listingOf } from '../archive/listing.ts'
import { wouldAsk } from './approval/gate.ts'
import type { Comparison, Content } from './content.ts'
import { changeOf, planSend, type SendRequest } from './plan.ts'
import { countEarlierReaders } from './reach.ts'
import { reportOnCampaign } from './reports.ts'
import { currentMessage, listCampaignsOf } from './revise.ts'
import { describeSendTime } from './schedule.ts'
import type { Campaign } from './status.ts'

/** All that an admin should know before a send, at once: what holds it, and whom it reaches if that is overridden. */
export async function reviewSend(
  context: Context,
  content: Content,
  request: SendRequest,
  overridden: Hold[] = [],
): Promise<SendReview> {
  const { transport, timeZone } = context.config
  const recordOf = async (id?: number): Promise<SendReview['campaign']> =>
    id === undefined ? null : (await reportOnCampaign(context, id)).campaign

  const plan = await planSend(context, content, request)
  if (!('hold' in plan)) {
    const { action, subject, recipients, warnings, startsAt, campaign, change } = plan
    const asked = changeOf(content, plan, request)
    return {
      action,
      subject,
      recipients,
      lists: asked.lists,
      ...(await reviewEdit(context, campaign, change)),
      stays_paused: plan.staysPaused,
      needs_approval: await wouldAsk(context, asked, request),
      page: await reviewPage(context, content, request, action === 'create'),
      holds: overridden,
      warnings,
      starts: startsAt === null ? null : describeSendTime(timeZone, startsAt),
      campaign: await recordOf(campaign?.id),
      transport,
    }
  }

  const { hold } = plan
  if (hold.kind !== 'checks' || !hold.canOverride) {
    const campaign = hold.kind === 'checks' ? null : hold.campaign
    return {
      action: 'blocked',
      subject: content.subject,
      recipients: 0,
      lists: inListOrder(request.lists),
      ...(await reviewEdit(context, campaign, campaign && (await content.compare(context, campaign)).change)),
      stays_paused: false,
      needs_approval: false,
      page: null,
      holds: hold.kind === 'checks' ? hold.failed : [],
      warnings: [],
      starts: null,
      campaign: await recordOf(campaign?.id),
      transport,
    }
  }

  const allow = [...request.allow, ...hold.failed.map(({ check }) => check)]
  return reviewSend(context, content, { ...request, allow }, [...overridden, ...hold.failed])
}

async function reviewEdit(
  context: Context,
  campaign: Campaign | null,
  change: Comparison['change'],
): Promise<Pick<SendReview, 'is_edited' | 'had_earlier'>> {
  if (!campaign) return { is_edited: false, had_earlier: 0 }
  const is_edited = change === 'text'
  const { revision } = await currentMessage(context, campaign)
  return { is_edited, had_earlier: await countEarlierReaders(context, campaign, revision + (is_edited ? 1 : 0)) }
}

/** A page may be there from an earlier send, and only a new campaign brings back one that an admin took down. */
async function reviewPage(
  context: Context,
  content: Content,
  { publish }: SendRequest,
  isNew: boolean,
): Promise<SendReview['page']> {
  if (!content.publish) return null
  const key = await content.findKey(context)
  const [campaign] = key ? await listCampaignsOf(context, key) : []
  const state = (campaign && (await listingOf(context, campaign))?.state) ?? 'unpublished'
  if (publish && (state === 'unpublished' || (state === 'withdrawn' && isNew))) return 'publishes'
  return state === 'unpublished' ? 'none' : state
}
