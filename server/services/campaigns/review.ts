import type { SendReview } from '../../../client/shared/admin/campaigns.ts'
import type { Hold } from '../../../client/shared/campaign.ts'
import type { Context } from '../../context.ts'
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

  const plan = await planSend(context, content, request)
  if (!('hold' in plan)) {
    const { action, subject, recipients, warnings, startsAt } = plan
    const campaign = await recordOf(plan.campaign?.id)
    const starts = startsAt === null ? null : describeSendTime(timeZone, startsAt)
    return { action, subject, recipients, holds: overridden, warnings, starts, campaign, transport }
  }

  const { hold } = plan
  const blocked = { action: 'blocked' as const, subject: content.subject, recipients: 0, starts: null, transport }
  if (hold.kind !== 'checks') return { ...blocked, holds: [], warnings: [], campaign: await recordOf(hold.campaign.id) }
  if (!hold.canOverride) return { ...blocked, holds: hold.failed, warnings: [], campaign: null }

  const allow = [...request.allow, ...hold.failed.map(({ check }) => check)]
  return reviewSend(context, content, { ...request, allow }, [...overridden, ...hold.failed])
}
