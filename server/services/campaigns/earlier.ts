import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { routeOf } from '../queue/queue.ts'
import { holdFor } from './approval/hold.ts'
import { listRequestsAbout } from './approval/requests.ts'
import type { Held } from './hold.ts'
import { listsOf } from './lists.ts'
import { listCampaignsOf } from './revise.ts'
import { type Campaign, isOver, requireCampaign } from './status.ts'

export interface EarlierSends {
  /** The campaign that this send continues. */
  campaign: Campaign
  /** Lists that have had the content, or are getting it. */
  coveredLists: string[]
}

/** Null means that a new campaign is called for. */
export async function findEarlierSends(context: Context, contentKey: string | null): Promise<EarlierSends | null> {
  const campaigns = await findCampaignsOfContent(context, contentKey)
  const latest = campaigns.at(-1)
  if (!latest) return null
  const standing = campaigns.filter(({ status }) => status !== 'cancelled')
  return { campaign: latest, coveredLists: listsOf(...standing) }
}

/** The same for a send that asks to mail campaign `resendOf` afresh, which is done only once. */
export async function findEarlierResend(
  context: Context,
  contentKey: string | null,
  resendOf: number,
): Promise<EarlierSends | Held | null> {
  const { content_key, is_unapproved } = await requireCampaign(context, resendOf)
  if (content_key !== contentKey) {
    throw new CipherError('invalid_input', `Campaign ${resendOf} has other content, so this is no resend of it.`)
  }
  const request =
    is_unapproved &&
    (await listRequestsAbout(context, contentKey)).findLast(({ campaign_id }) => campaign_id === resendOf)
  if (request) return holdFor(context, request)
  const campaigns = await findCampaignsOfContent(context, contentKey)
  const latest = campaigns.at(-1)
  const resent = campaigns.find(({ resend_of }) => resend_of === resendOf)
  if (!resent) return holdIfUnfinished(latest)
  return resent === latest ? { campaign: resent, coveredLists: listsOf(resent) } : findEarlierSends(context, contentKey)
}

/** A rehearsal never counts once there is a relay, but what went to a relay always counts. */
async function findCampaignsOfContent(context: Context, contentKey: string | null): Promise<Campaign[]> {
  if (contentKey === null) return []
  const all = await listCampaignsOf(context, contentKey)
  const real = all.filter(({ route }) => route === 'relay')
  return real.length > 0 || routeOf(context.config) === 'relay' ? real : all
}

/** Two campaigns of the same content under way at once would mail people twice within minutes. */
function holdIfUnfinished(latest: Campaign | undefined): Held | null {
  if (!latest || isOver(latest)) return null
  return { hold: { kind: 'unfinished', campaign: latest } }
}
