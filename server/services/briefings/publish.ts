import type { Hold } from '../../../client/shared/campaign.ts'
import { isRestricted } from '../../../client/shared/tlp.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { transact } from '../../transact.ts'
import { withdrawEntry } from '../archive/entry.ts'
import { listingOf } from '../archive/listing.ts'
import { recordAudit } from '../audit.ts'
import { requireApproved } from '../campaigns/approval/hold.ts'
import { lastDayIn } from '../campaigns/cadence.ts'
import { type Campaign, requireCampaign } from '../campaigns/status.ts'
import { refreshDigests } from './digest/refresh.ts'
import { linkDownloads } from './downloads/links.ts'
import { writePage } from './show-revision.ts'
import { currentMarking, type Marked, requireStoredBriefing } from './store.ts'

type BriefingCampaign = Campaign & { briefing_date: string }

/** Shows a campaign's briefing in the archive, as it now stands. */
export function publishBriefing(context: Context, campaignId: number, actor: string): Promise<void> {
  return transact(context, async (context) => {
    const campaign = await requireBriefingCampaign(context, campaignId)
    if (campaign.is_unapproved) {
      requireApproved(campaign)
      throw new CipherError('conflict', `Campaign ${campaignId} was never approved, so it cannot be published.`)
    }
    const { content_key, briefing_date: date, status, due_at } = campaign
    const stored = await requireStoredBriefing(context, content_key)
    const [hold] = await checkMarking(context, stored.latest)
    if (hold) throw new CipherError('held', hold.reason, { held: [hold.check] })
    const isAhead = status !== 'sent' && status !== 'cancelled' && due_at > context.clock.now()
    // Scheduling it for another send must not take down a page that is already up.
    const waits = isAhead && (await listingOf(context, campaign))?.state !== 'published'
    await writePage(context, stored, { campaign_id: campaignId, date, state: waits ? 'waiting' : 'published' })
    await linkDownloads(context, stored)
    await recordAudit(context, actor, 'briefing.publish', { campaign_id: campaignId })
  })
}

export function unpublishBriefing(context: Context, campaignId: number, actor: string): Promise<void> {
  return transact(context, async (context) => {
    const { content_key } = await requireBriefingCampaign(context, campaignId)
    if (!(await withdrawEntry(context, content_key))) return
    await refreshDigests(context, content_key)
    await linkDownloads(context, await requireStoredBriefing(context, content_key))
    await recordAudit(context, actor, 'briefing.unpublish', { campaign_id: campaignId })
  })
}

/** As part of a send, which cron may run again: that must not undo an admin's withdrawal. Returns any warning. */
export async function publishWithSend(
  context: Context,
  campaignId: number,
  actor: string,
  isNew: boolean,
): Promise<string[]> {
  const state = (await listingOf(context, await requireCampaign(context, campaignId)))?.state
  if (isNew || state === 'unpublished') await publishBriefing(context, campaignId, actor)
  else if (state === 'withdrawn') return [`An admin took campaign ${campaignId} out of the archive, so it stays out.`]
  return []
}

/** What keeps a send from putting its briefing in the archive. One that would change nothing there passes. */
export async function checkPublishing(context: Context, text: Marked, campaign: Campaign | null): Promise<Hold[]> {
  const state = campaign ? (await listingOf(context, campaign))?.state : 'unpublished'
  return state === 'unpublished' ? checkMarking(context, text) : []
}

async function checkMarking(context: Context, text: Marked): Promise<Hold[]> {
  const marking = await currentMarking(context, text)
  if (!isRestricted(marking)) return []
  return [{ check: 'tlp', reason: `The document is marked TLP:${marking}, so it can never be published.` }]
}

async function requireBriefingCampaign(context: Context, id: number): Promise<BriefingCampaign> {
  const { briefing_date, ...campaign } = await requireCampaign(context, id)
  if (briefing_date !== null) return { ...campaign, briefing_date }
  const other = lastDayIn(campaign.content_key) ? 'a digest' : 'a post'
  const what = campaign.announces_revision === null ? other : "a correction's notice"
  throw new CipherError('invalid_input', `Campaign ${id} is ${what}, and only briefings go in the archive.`)
}
