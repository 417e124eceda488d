import { inListOrder, withoutLists } from '../../../client/shared/admin/list-rules.ts'
import type { CheckName } from '../../../client/shared/campaign.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { describeLists, requireLists } from '../subscribers/mailing-lists.ts'
import type { Asker, Change } from './approval/change.ts'
import { countAudience, countStillToMail } from './audience.ts'
import { cadenceOf } from './cadence.ts'
import { checkAudience, checkSetup, sizeWarnings } from './checks.ts'
import type { Comparison, Content } from './content.ts'
import { type EarlierSends, findEarlierResend, findEarlierSends } from './earlier.ts'
import { embeddingWarnings } from './exposure.ts'
import { type Held, holdUnlessAllowed } from './hold.ts'
import { listsOf } from './lists.ts'
import { isOverdue } from './overdue.ts'
import { describeSendTime } from './schedule.ts'
import { type Campaign, isUnstarted } from './status.ts'
import { weeklyWarnings } from './weekly-readers.ts'

export interface SendRequest extends Asker {
  /** Their names, public or private. They are checked when the send is decided. */
  lists: readonly string[]
  allow: readonly CheckName[]
  /** A campaign whose content is to be mailed afresh. */
  resend?: number
  /** When to start, if not now. */
  at?: number
  /** Also show the briefing in the public archive. */
  publish?: boolean
}

/** What a send would do. `lists` are those that it adds, and `recipients` those who would get mail from it. */
export type Plan = {
  subject: string
  lists: string[]
  recipients: number
  overridden: CheckName[]
  /** Null is at once. */
  startsAt: number | null
  /** How the content differs from its campaign's. Unless the action is `nothing`, it takes that one's place. */
  change: Comparison['change']
  /** An admin must resume the campaign, so only its content changes. */
  staysPaused: boolean
  warnings: string[]
} & (
  | { action: 'create'; campaign: null }
  | { action: 'add_lists' | 'update' | 'resume' | 'nothing'; campaign: Campaign }
)

/** Makes every check and changes nothing. */
export async function planSend(context: Context, content: Content, request: SendRequest): Promise<Plan | Held> {
  const decision = await decideSend(context, content, request)
  if ('hold' in decision) return decision
  const ofSize = isNewMail(decision) ? sizeWarnings(context.config, content.render('subscribers')) : []
  return { ...decision, warnings: [...decision.warnings, ...ofSize] }
}

/** Whether the content that was given is what will be mailed. */
export function isNewMail({ action, change }: Plan): boolean {
  return action === 'create' || (action !== 'nothing' && change !== null)
}

/** The send as the approval gate sees it. */
export function changeOf(content: Content, plan: Plan, request: SendRequest): Change {
  const { action, campaign, change, recipients } = plan
  const { lists, at, resend, publish } = request
  return {
    kind: 'send',
    campaign,
    content,
    altersMail: action !== 'resume' && action !== 'nothing',
    difference: change,
    lists: inListOrder([...plan.lists, ...(campaign ? listsOf(campaign) : [])]),
    recipients,
    terms: {
      lists: inListOrder(lists),
      at,
      resend,
      publish: publish || undefined,
      draftRevision: content.draftRevision,
      allow: plan.overridden,
    },
  }
}

/** Running a send again is always safe, and this is where that is decided. */
export async function decideSend(context: Context, content: Content, request: SendRequest): Promise<Plan | Held> {
  const decision = await decideMail(context, content, { ...request, lists: await requireLists(context, request.lists) })
  if ('hold' in decision || !request.publish || !content.checkPublishing) return decision
  return holdUnlessAllowed(await content.checkPublishing(context, decision.campaign)) ?? decision
}

async function decideMail(context: Context, content: Content, request: SendRequest): Promise<Plan | Held> {
  const key = await content.findKey(context)
  const { resend } = request
  const earlier = await (resend === undefined
    ? findEarlierSends(context, key)
    : findEarlierResend(context, key, resend))
  if (earlier) return 'hold' in earlier ? earlier : decideRepeat(context, content, request, earlier)

  const lists = [...request.lists]
  const cadence = cadenceOf({ content_key: key, briefing_kind: content.briefingKind })
  const startsAt = requireFuture(context, request.at)
  const holds = [
    ...(await content.check(context, await describeLists(context, lists))),
    ...checkSetup(context.config),
    ...(await checkAudience(context, lists, cadence)),
  ]
  const held = holdUnlessAllowed(holds, [...request.allow, ...(content.allowed ?? [])])
  if (held) return held

  const overridden = holds.map(({ check }) => check)
  const recipients = await countAudience(context, lists, undefined, cadence)
  const fresh = { action: 'create', campaign: null, change: null, staysPaused: false } as const
  return {
    ...fresh,
    lists,
    subject: content.subject,
    recipients,
    overridden,
    startsAt,
    warnings: [
      ...(content.warnings ?? []),
      ...embeddingWarnings(content, lists),
      ...(await weeklyWarnings(context, content, lists, recipients)),
    ],
  }
}

async function decideRepeat(
  context: Context,
  content: Content,
  request: SendRequest,
  { campaign, coveredLists }: EarlierSends,
): Promise<Plan | Held> {
  const { lists } = request
  const added = withoutLists(lists, coveredLists)
  const isAdding = added.length > 0
  const { change, warning } = await content.compare(context, campaign)
  const warnings = [...(content.warnings ?? []), ...(warning ? [warning] : [])]
  const known = { campaign, change, lists: added, subject: campaign.subject, staysPaused: false, warnings }
  const failed = await content.check(context, await describeLists(context, [...listsOf(campaign), ...added]), campaign)
  // The content passed its checks when the campaign got it, but a marking may have been raised since.
  const ofMarking = failed.filter(({ check }) => check === 'tlp')
  if (campaign.status === 'sent' && !isAdding) {
    const held = request.publish ? holdUnlessAllowed(ofMarking) : null
    if (change === 'text')
      warnings.push(`Campaign ${campaign.id} went out with an earlier text, and this changes nothing.`)
    return held ?? { ...known, action: 'nothing', recipients: 0, overridden: [], startsAt: null }
  }

  const isUpdate = change !== null && !isAdding
  const kind = await whyAdminIsNeeded(context, campaign)
  // Pausing a campaign to mend it is just what an editor should do.
  const staysPaused = kind === 'paused' && isUpdate
  if (kind && !staysPaused) return { hold: { kind, campaign } }
  const startsAt = staysPaused ? null : findStart(context, campaign, request.at)

  const holds =
    change === 'text' ? failed : [...ofMarking, ...failed.filter(({ check }) => isAdding && check === 'repeat')]
  if (isAdding) holds.push(...checkSetup(context.config), ...(await checkAudience(context, lists, cadenceOf(campaign))))
  const held = holdUnlessAllowed(holds, [...request.allow, ...(content.allowed ?? [])])
  if (held) return held

  const recipients = await countStillToMail(context, campaign, added)
  if (isAdding) warnings.push(...(await weeklyWarnings(context, content, added, recipients)))
  return {
    ...known,
    action: isAdding ? 'add_lists' : isUpdate ? 'update' : 'resume',
    subject: change ? content.subject : campaign.subject,
    recipients,
    overridden: holds.map(({ check }) => check),
    startsAt,
    staysPaused,
  }
}

/** Running the send again lifts a pause by the relay, and no other. */
async function whyAdminIsNeeded(
  context: Context,
  campaign: Campaign,
): Promise<'cancelled' | 'paused' | 'overdue' | null> {
  const { status, paused_by } = campaign
  if (status === 'cancelled' || (status === 'paused' && paused_by !== 'relay')) return status
  return status !== 'draft' && (await isOverdue(context, campaign)) ? 'overdue' : null
}

/** A scheduled campaign keeps its time unless another is given, so cron never sends it early. */
function findStart(context: Context, campaign: Campaign, at?: number): number | null {
  const { id, status, due_at } = campaign
  if (at === undefined || at === due_at) return isUnstarted(campaign) && due_at > context.clock.now() ? due_at : null
  if (isUnstarted(campaign) || status === 'sent') return requireFuture(context, at)
  throw new CipherError('conflict', `This is campaign ${id}, which has already started, so it cannot be scheduled.`)
}

function requireFuture({ clock, config }: Context, at?: number): number | null {
  if (at === undefined || at > clock.now()) return at ?? null
  throw new CipherError('invalid_input', `${describeSendTime(config.timeZone, at)} is in the past.`)
}
