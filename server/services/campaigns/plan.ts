import type { CheckName } from '../../../client/shared/campaign.ts'
import type { ListName } from '../../../client/shared/lists.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { readProgress } from '../queue/progress.ts'
import { toMask } from '../subscribers/list-mask.ts'
import { countAudience } from './audience.ts'
import { checkAudience, checkSetup, sizeWarnings } from './checks.ts'
import type { Content } from './content.ts'
import { type EarlierSends, findEarlierResend, findEarlierSends } from './earlier.ts'
import { type Held, holdUnlessAllowed } from './hold.ts'
import { isOverdue } from './overdue.ts'
import { describeSendTime } from './schedule.ts'
import type { Campaign } from './status.ts'

export interface SendRequest {
  lists: readonly ListName[]
  allow: readonly CheckName[]
  /** A campaign whose content is to be mailed afresh. */
  resend?: number
  /** When to start, if not now. */
  at?: number
  /** Also show the briefing in the public archive. */
  publish?: boolean
  actor: string
}

/** What a send would do. `lists` are those that it adds, and `recipients` those who would get mail from it. */
export type Decision = {
  subject: string
  lists: number
  recipients: number
  overridden: CheckName[]
  /** Null is at once. */
  startsAt: number | null
} & ({ action: 'create'; campaign: null } | { action: 'add_lists' | 'resume' | 'nothing'; campaign: Campaign })

export type Plan = Decision & { warnings: string[] }

/** Makes every check and changes nothing. */
export async function planSend(context: Context, content: Content, request: SendRequest): Promise<Plan | Held> {
  const decision = await decideSend(context, content, request)
  if ('hold' in decision) return decision
  const ofSize = decision.campaign ? [] : sizeWarnings(context.config, content.render('subscribers'))
  return { ...decision, warnings: [...(content.warnings ?? []), ...ofSize] }
}

/** Running a send again is always safe, and this is where that is decided. */
export async function decideSend(context: Context, content: Content, request: SendRequest): Promise<Decision | Held> {
  const key = await content.findKey(context)
  const { resend } = request
  const earlier = await (resend === undefined
    ? findEarlierSends(context, key)
    : findEarlierResend(context, key, resend))
  if (earlier) return 'hold' in earlier ? earlier : decideRepeat(context, content, request, earlier)

  const lists = toMask(request.lists)
  const startsAt = requireFuture(context, request.at)
  const holds = [
    ...(await content.check(context)),
    ...checkSetup(context.config),
    ...(await checkAudience(context, lists)),
  ]
  const held = holdUnlessAllowed(holds, [...request.allow, ...(content.allowed ?? [])])
  if (held) return held

  const overridden = holds.map(({ check }) => check)
  const recipients = await countAudience(context, lists)
  return { action: 'create', campaign: null, lists, subject: content.subject, recipients, overridden, startsAt }
}

async function decideRepeat(
  context: Context,
  content: Content,
  request: SendRequest,
  { campaign, coveredLists }: EarlierSends,
): Promise<Decision | Held> {
  const lists = toMask(request.lists)
  const added = lists & ~coveredLists
  const known = { campaign, lists: added, subject: campaign.subject }
  // The content passed its checks when the campaign was made, but a marking may have been raised since.
  const holds = (await content.check(context)).filter(({ check }) => check === 'tlp')
  if (campaign.status === 'sent' && added === 0) {
    const held = request.publish ? holdUnlessAllowed(holds) : null
    return held ?? { ...known, action: 'nothing', recipients: 0, overridden: [], startsAt: null }
  }
  const kind = await whyAdminIsNeeded(context, campaign)
  if (kind) return { hold: { kind, campaign } }
  const startsAt = findStart(context, campaign, request.at)

  if (added !== 0) holds.push(...checkSetup(context.config), ...(await checkAudience(context, lists)))
  const held = holdUnlessAllowed(holds, request.allow)
  if (held) return held

  const overridden = holds.map(({ check }) => check)
  const { waiting } = await readProgress(context, { campaignId: campaign.id })
  const recipients = waiting + (await countAudience(context, added | campaign.lists_to_enrol, campaign))
  return { ...known, action: added === 0 ? 'resume' : 'add_lists', recipients, overridden, startsAt }
}

/** Running the send again lifts a pause by the relay, and no other. */
async function whyAdminIsNeeded(
  context: Context,
  campaign: Campaign,
): Promise<'cancelled' | 'paused' | 'overdue' | null> {
  const { status, paused_by } = campaign
  if (status === 'cancelled' || (status === 'paused' && paused_by !== 'relay')) return status
  return (await isOverdue(context, campaign)) ? 'overdue' : null
}

/** A scheduled campaign keeps its time unless another is given, so cron never sends it early. */
function findStart(context: Context, { id, status, due_at }: Campaign, at?: number): number | null {
  if (at === undefined || at === due_at) return status === 'scheduled' && due_at > context.clock.now() ? due_at : null
  if (status === 'scheduled' || status === 'sent') return requireFuture(context, at)
  throw new CipherError('conflict', `This is campaign ${id}, which has already started, so it cannot be scheduled.`)
}

function requireFuture({ clock, config }: Context, at?: number): number | null {
  if (at === undefined || at > clock.now()) return at ?? null
  throw new CipherError('invalid_input', `${describeSendTime(config.timeZone, at)} is in the past.`)
}
