import { isStricter } from '../../../client/shared/tlp.ts'
import type { Context } from '../../context.ts'
import { briefingContent } from '../briefings/content.ts'
import type { Correction } from '../briefings/corrections/plan.ts'
import { digestContent } from '../briefings/digest/content.ts'
import { readWeekAgain } from '../briefings/digest/refresh.ts'
import { previewedDownloads } from '../briefings/downloads/links.ts'
import { readersWarnings } from '../briefings/drafts/warnings.ts'
import { isFrozenBriefing, reviveBriefing } from '../briefings/frozen.ts'
import { previewBriefing } from '../briefings/preview.ts'
import type { ReadBriefing } from '../briefings/read.ts'
import { currentMarking } from '../briefings/store.ts'
import type { Asker, Terms } from '../campaigns/approval/change.ts'
import { type FrozenContent, readFrozen, thaw } from '../campaigns/approval/frozen-content.ts'
import { changedMeanwhile, type Request } from '../campaigns/approval/requests.ts'
import { postIdIn } from '../campaigns/article.ts'
import { lastDayIn } from '../campaigns/cadence.ts'
import type { Content } from '../campaigns/content.ts'
import type { SendRequest } from '../campaigns/plan.ts'
import { type Campaign, requireCampaign } from '../campaigns/status.ts'
import { draftChanged, publishAskedDraft } from '../posts/asked-draft.ts'
import { findRowById } from '../posts/posts.ts'

interface Revived {
  content: Content
  /** A briefing's. */
  document?: ReadBriefing
  warnings: string[]
  /** What has happened to its source since, and keeps it from being approved. */
  obstacle?: string
  /** Its post is a draft, which goes on the site with the approval. */
  publishesPost?: boolean
  preview(): string
}

/** A waiting request as the arguments of the call that made it. */
export type Replay = Revived & { campaign: Campaign; terms: Terms } & (
    | { kind: 'send'; send: SendRequest }
    | { kind: 'correction'; correction: Correction }
  )

export async function replayOf(context: Context, request: Request, asker: Asker): Promise<Replay> {
  const frozen = await readFrozen(context, request.id)
  if (!frozen) throw changedMeanwhile()
  const campaign = await requireCampaign(context, request.campaign_id)
  const terms: Terms = JSON.parse(request.terms)
  const { lists = [], at, resend, publish = false, note, notify = false, allow } = terms
  const revived = lastDayIn(campaign.content_key)
    ? await reviveDigest(context, frozen, campaign, JSON.parse(request.lists))
    : ((await reviveIfBriefing(context, frozen, campaign, publish)) ??
      (await revivePost(context, frozen, campaign, request.asked_at, asker)))
  const shown = { ...revived, campaign, terms }

  const { document } = revived
  if (request.kind === 'correction' && document) {
    const text = { document, date: document.briefing.date ?? undefined, subject: frozen.subject }
    return {
      ...shown,
      kind: 'correction',
      correction: { ...asker, ...text, campaignId: campaign.id, note, notify, allow },
    }
  }
  // One that is approved after its time starts at once.
  const start = at !== undefined && at > context.clock.now() ? at : undefined
  return {
    ...shown,
    kind: 'send',
    send: { ...asker, lists, at: start, resend, publish: publish || revived.publishesPost, allow },
  }
}

async function reviveIfBriefing(
  context: Context,
  frozen: FrozenContent,
  { content_key }: Campaign,
  publish: boolean,
): Promise<Revived | null> {
  if (!isFrozenBriefing(frozen.source)) return null
  const { document, options } = reviveBriefing(frozen.source)
  const downloads = await previewedDownloads(context, document, publish)
  const marking = await currentMarking(context, { briefing: document.briefing, text_hash: document.textHash })
  const isRaised = isStricter(marking, document.briefing.tlp)
  return {
    ...(isRaised && { obstacle: `Its document has been marked TLP:${marking} since this was asked.` }),
    content: thaw(frozen, content_key, briefingContent(context, document, options)),
    document,
    warnings: await readersWarnings(context, document),
    preview: () => previewBriefing(context.config, document, frozen.subject, downloads),
  }
}

async function revivePost(
  context: Context,
  frozen: FrozenContent,
  { content_key }: Campaign,
  askedAt: number,
  { actor, approval }: Asker,
): Promise<Revived> {
  const content = thaw(frozen, content_key)
  const shown = { warnings: [], preview: () => frozen.previewHtml }
  const { draftRevision: revision } = frozen
  const post = await findRowById(context, postIdIn(content_key) ?? 0)
  if (revision === undefined || !post || post.is_published) return { ...shown, content: { ...content, warnings: [] } }

  const publish: Content['publish'] = async (context) => {
    await publishAskedDraft(context, approval?.by ?? actor, { id: post.id, revision, askedAt })
    return []
  }
  const obstacle = post.revision === revision ? undefined : draftChanged
  return { ...shown, content: { ...content, publish }, publishesPost: true, obstacle }
}

/** A digest follows its briefings while it waits, as it does once it is scheduled, so it spreads no corrected headline. */
async function reviveDigest(
  context: Context,
  frozen: FrozenContent,
  campaign: Campaign,
  lists: string[],
): Promise<Revived> {
  const week = await readWeekAgain(context, campaign, lists, frozen.message)
  const content = digestContent(context, week, frozen.subject)
  const obstacle = week.briefings.length === 0 ? 'No briefing is left in its week.' : undefined
  return { content, warnings: [], obstacle, preview: () => content.render('preview').html }
}
