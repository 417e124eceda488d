import type { SendReview } from '../../../client/shared/admin/campaigns.ts'
import { allowableChecks, type Hold } from '../../../client/shared/campaign.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import type { Content } from './content.ts'
import { planSend, type SendRequest } from './plan.ts'
import { reportOnCampaign } from './reports.ts'
import { describeSendTime } from './schedule.ts'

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

  try {
    const { action, subject, recipients, campaign, warnings, startsAt } = await planSend(context, content, request)
    const earlier = await recordOf(campaign?.id)
    const starts = startsAt === null ? null : describeSendTime(timeZone, startsAt)
    return { action, subject, recipients, holds: overridden, warnings, starts, campaign: earlier, transport }
  } catch (error) {
    if (!(error instanceof CipherError) || error.code !== 'held') throw error
    const { holds = [], held = [], campaign_id } = error.details
    if (held.length > 0 && held.every((check) => allowableChecks.includes(check))) {
      return reviewSend(context, content, { ...request, allow: [...request.allow, ...held] }, [...overridden, ...holds])
    }
    const campaign = await recordOf(campaign_id)
    const nothing = { recipients: 0, warnings: [], starts: null }
    return { action: 'blocked', subject: content.subject, ...nothing, holds, campaign, transport }
  }
}
