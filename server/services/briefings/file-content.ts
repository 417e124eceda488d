import { isStricter, stricterOf } from '../../../client/shared/tlp.ts'
import type { Context } from '../../context.ts'
import type { Comparison, Content } from '../campaigns/content.ts'
import { findEarlierSends } from '../campaigns/earlier.ts'
import type { Campaign } from '../campaigns/status.ts'
import { readsTheSame } from './compare.ts'
import { type BriefingOptions, briefingContent } from './content.ts'
import { withOverrides } from './options.ts'
import { withPatchFirst } from './patch-first.ts'
import type { ReadBriefing } from './read.ts'
import { findBriefingKey, findStoredBriefing, requireStoredBriefing } from './store.ts'
import { followingSubject } from './subject.ts'

/**
 * A file as a command sends it. Cron sends one again and again, so for a briefing that has a campaign the file stands
 * for the latest revision. An option may still change that, until someone edits or corrects it.
 */
export async function fileContent(
  context: Context,
  read: ReadBriefing,
  options: BriefingOptions & { resend?: number },
): Promise<Content> {
  const { config } = context
  const file = await withPatchFirst(context, read)
  const key = await findBriefingKey(context, file)
  const stored = await findStoredBriefing(context, key)
  const campaign = options.resend === undefined ? (await findEarlierSends(context, key))?.campaign : undefined
  if (!stored || (!campaign && !stored.isEdited)) {
    const content = briefingContent(context, file, { kind: stored?.latest.briefing.kind, ...options, isFile: true })
    // Another run may make its campaign first.
    return { ...content, compare: async () => ({ change: null }) }
  }

  const latest = stored.latest.briefing
  const { date, kind, subject } = options
  const overrides = stored.isEdited ? {} : { date, kind }
  // The file's owner may have restricted it since.
  const tlp = stricterOf(latest.tlp, file.briefing.tlp)
  const document = withOverrides(config, { ...file, briefing: { ...latest, tlp } }, overrides)
  const isChanged = !readsTheSame(config, latest, document.briefing)
  const kept = campaign && followingSubject(config, campaign.subject, latest, document.briefing)
  const content = briefingContent(context, document, {
    day: campaign?.briefing_date ?? undefined,
    maxAge: options.maxAge,
    rememberLayout: options.rememberLayout,
    subject: stored.isEdited && campaign ? kept : (subject ?? kept),
    isFile: true,
  })

  async function compare(context: Context, campaign: Campaign): Promise<Comparison> {
    const isAsked = isChanged || subject !== undefined
    const { isEdited } = await requireStoredBriefing(context, campaign.content_key)
    return isAsked && !isEdited ? content.compare(context, campaign) : { change: null }
  }
  const asGiven = withOverrides(config, { ...file, briefing: { ...file.briefing, kind: latest.kind } }, { date, kind })
  const isSetAside = stored.isEdited && !readsTheSame(config, latest, asGiven.briefing)
  const setAside = 'This briefing has been edited or corrected since, and that version is used in place of the file.'
  return {
    ...content,
    warnings: [...(content.warnings ?? []), ...(isSetAside ? [setAside] : [])],
    compare,
    async check(context, lists, campaign) {
      const holds = await content.check(context, lists, campaign)
      const ofMarking = holds.find(({ check }) => check === 'tlp')
      const needsCorrection = ofMarking
        ? isStricter(latest.tlp, file.briefing.tlp)
        : stored.isEdited && tlp !== latest.tlp
      if (!needsCorrection) return holds
      const reason = `This briefing is stored ${latest.tlp ? `as TLP:${latest.tlp}` : 'unmarked'}, and only a correction gives it the file's new marking.`
      return [{ check: 'tlp', reason }, ...holds.filter((hold) => hold !== ofMarking)]
    },
  }
}
