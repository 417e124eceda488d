import type { CheckName } from '../../../client/shared/campaign.ts'
import type { ListName } from '../../../client/shared/lists.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { readProgress } from '../delivery/progress.ts'
import { toMask } from '../subscribers/list-mask.ts'
import { countAudience } from './audience.ts'
import { checkAudience, checkSetup, enforce } from './checks.ts'
import type { Content } from './content.ts'
import { findEarlierSends } from './earlier.ts'
import { isOverdue, overdueReason } from './overdue.ts'
import type { Campaign } from './status.ts'

export interface SendRequest {
  lists: readonly ListName[]
  allow: readonly CheckName[]
  /** A campaign whose content is to be mailed afresh. */
  resend?: number
  actor: string
}

/** What a send would do. `recipients` counts those who would get mail from it. */
export type Plan = { subject: string; recipients: number; overridden: CheckName[] } & (
  | { action: 'create'; campaign: null; lists: number }
  | { action: 'add_lists' | 'resume' | 'nothing'; campaign: Campaign; lists: number }
)

/** Makes every check and changes nothing. Running a send again is always safe, and this is where that is decided. */
export async function planSend(context: Context, content: Content, request: SendRequest): Promise<Plan> {
  const lists = toMask(request.lists)
  const earlier = await findEarlierSends(context, await content.findKey(context), request.resend)

  if (!earlier) {
    const holds = [
      ...(await content.check(context)),
      ...checkSetup(context.config),
      ...(await checkAudience(context, lists)),
    ]
    const overridden = enforce(holds, request.allow)
    const recipients = await countAudience(context, lists)
    return { action: 'create', campaign: null, lists, subject: content.subject, recipients, overridden }
  }

  const { campaign, coveredLists } = earlier
  const added = lists & ~coveredLists
  const plan = { campaign, lists: added, subject: campaign.subject }
  if (campaign.status === 'sent' && added === 0) return { ...plan, action: 'nothing', recipients: 0, overridden: [] }
  await requireNoAdminsHold(context, campaign)

  // The content passed its checks when the campaign was made, but a marking may have been raised since.
  const holds = (await content.check(context)).filter(({ check }) => check === 'tlp')
  if (added !== 0) holds.push(...checkSetup(context.config), ...(await checkAudience(context, lists)))
  const overridden = enforce(holds, request.allow)

  const { waiting } = await readProgress(context, { campaignId: campaign.id })
  const recipients = waiting + (await countAudience(context, added | campaign.lists_to_enrol, campaign))
  return { ...plan, action: added === 0 ? 'resume' : 'add_lists', recipients, overridden }
}

async function requireNoAdminsHold(context: Context, campaign: Campaign): Promise<void> {
  const { id, status, paused_by, reason } = campaign
  const hold = (message: string): never => {
    throw new CipherError('held', `Nothing was sent. ${message}`, { held: [], campaign_id: id })
  }
  const goOn = `To go on, run "cipher campaigns resume ${id}".`

  if (status === 'cancelled')
    hold(`This is campaign ${id}, which was cancelled. To mail it afresh, add --resend ${id}.`)
  if (status === 'paused' && paused_by !== 'relay') hold(`This is campaign ${id}, which is paused. ${reason} ${goOn}`)
  if (await isOverdue(context, campaign)) hold(`This is campaign ${id}. ${overdueReason} ${goOn}`)
}
