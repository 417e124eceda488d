import type { Briefing } from '../../../../client/shared/briefing.ts'
import type { CheckName, Hold } from '../../../../client/shared/campaign.ts'
import { limits } from '../../../../client/shared/limits.ts'
import { plural } from '../../../../client/shared/plural.ts'
import { isRestricted, isStricter } from '../../../../client/shared/tlp.ts'
import type { Context } from '../../../context.ts'
import { findTlp } from '../../../documents/tlp.ts'
import { CipherError } from '../../../errors.ts'
import type { Asker } from '../../campaigns/approval/change.ts'
import { lastDayIn } from '../../campaigns/cadence.ts'
import { checkSetup } from '../../campaigns/checks.ts'
import type { Content } from '../../campaigns/content.ts'
import { findEarlierSends } from '../../campaigns/earlier.ts'
import { isOpenToAll } from '../../campaigns/exposure.ts'
import { listsOf } from '../../campaigns/lists.ts'
import { findNotice } from '../../campaigns/notices.ts'
import { countEarlierReaders, countToNotify, originalKeyOf } from '../../campaigns/reach.ts'
import { listCampaignsOf } from '../../campaigns/revise.ts'
import { type Campaign, isOver, requireCampaign } from '../../campaigns/status.ts'
import { checkSubject } from '../../campaigns/subject.ts'
import { withUnticked } from '../../indicators/attach.ts'
import { describeLists } from '../../subscribers/mailing-lists.ts'
import { readsTheSame } from '../compare.ts'
import { briefingContent } from '../content.ts'
import { withOverrides } from '../options.ts'
import type { ReadBriefing } from '../read.ts'
import { findBriefingKey, findStoredBriefing, type StoredBriefing } from '../store.ts'
import { followingSubject } from '../subject.ts'

export interface Correction extends Asker {
  campaignId: number
  document: ReadBriefing
  /** YYYY-MM-DD, in place of the document's own date. */
  date?: string
  subject?: string
  note?: string
  notify: boolean
  allow: readonly CheckName[]
}

export interface CorrectionPlan {
  campaign: Campaign
  stored: StoredBriefing
  document: ReadBriefing
  content: Content
  isNewText: boolean
  /** The text, or the subject of a campaign that is still to finish, differs from what is stored. */
  isChange: boolean
  /** The number that the text has, or will have. */
  revision: number
  /** How many were mailed an earlier text, and how many of those a new notice would go to. */
  reached: number
  toNotify: number
  needsNote: boolean
  /** The notice of this revision, if there is one already. */
  notice: Campaign | undefined
  /** Every list that the briefing went to. */
  lists: string[]
  /** The checks that fail, allowed or not. */
  holds: Hold[]
}

const stillOnSite =
  'The earlier text is still on the site. To take it down, correct it with a file that leaves out what is restricted.'

export async function requireCorrectable(context: Context, id: number): Promise<[Campaign, StoredBriefing]> {
  const campaign = await requireCampaign(context, id)
  const stored = await findStoredBriefing(context, campaign.content_key)
  if (stored) return [campaign, stored]
  if (lastDayIn(campaign.content_key)) {
    throw new CipherError('invalid_input', `Campaign ${id} is a digest. Correct the briefing that it quotes.`)
  }
  if (campaign.announces_revision === null) {
    throw new CipherError('invalid_input', `Campaign ${id} is a post, not a briefing. Edit the post and send it again.`)
  }
  const original = (await listCampaignsOf(context, originalKeyOf(campaign.content_key))).at(-1)
  throw new CipherError(
    'invalid_input',
    `Campaign ${id} is a correction's notice. Its briefing is campaign ${original?.id}.`,
  )
}

/** Changes nothing. */
export async function planCorrection(context: Context, correction: Correction): Promise<CorrectionPlan> {
  const { config } = context
  const [named, stored] = await requireCorrectable(context, correction.campaignId)
  // A rehearsal shares its briefing with the real campaign, whose readers are those that count.
  const family = await listCampaignsOf(context, stored.key)
  if (named.is_unapproved && family.length > 0) {
    const message = `Campaign ${named.id} has the briefing of campaign ${family.at(-1)?.id}, so correct that one.`
    throw new CipherError('conflict', message)
  }
  const campaign = named.route === 'relay' ? named : (family.findLast(({ route }) => route === 'relay') ?? named)
  await requireNoOtherBriefing(context, correction.document, stored)

  const before = stored.latest.briefing
  const given = correction.document.briefing
  const briefing = withUnticked(given, given.unticked ?? before.unticked)
  const document = withOverrides(
    config,
    { ...correction.document, briefing },
    {
      date: correction.date ?? keptDate(correction.document, stored),
      kind: given.kind ?? before.kind,
    },
  )
  const subject =
    checkSubject(correction.subject) ?? followingSubject(config, campaign.subject, before, document.briefing)
  const content = briefingContent(context, document, { subject, day: campaign.briefing_date ?? undefined })

  const isNewText = !readsTheSame(config, before, document.briefing)
  const revision = stored.latest.number + (isNewText ? 1 : 0)
  const lists = await listsToCorrect(context, campaign, family, document.briefing)
  const reached = await countEarlierReaders(context, campaign, revision)
  const notice = await findNotice(context, campaign, revision)
  const toNotify = reached > 0 && !notice ? await countToNotify(context, campaign, revision, lists) : 0
  const failed = await content.check(context, await describeLists(context, lists), campaign)
  const staysOnSite = reached > 0 && isRestricted(briefing.tlp) && (await isOpenToAll(context, campaign))
  const holds = [
    ...failed
      .filter(({ check }) => isNewText || check === 'tlp')
      .map((hold) =>
        hold.check === 'tlp' && staysOnSite ? { ...hold, reason: `${hold.reason} ${stillOnSite}` } : hold,
      ),
    ...checkNote(document.briefing, correction.note),
    ...(correction.notify && toNotify > 0 ? checkSetup(config) : []),
  ]
  const isChange = isNewText || (content.subject !== campaign.subject && !isOver(campaign))
  const needsNote = reached > 0 && (isNewText || stored.latest.note === null)
  return {
    campaign,
    stored,
    document,
    content,
    isNewText,
    isChange,
    revision,
    reached,
    toNotify,
    needsNote,
    notice,
    lists,
    holds,
  }
}

/** A rehearsal, or another campaign that was cancelled, mails nothing more, so its lists do not hold up a correction. */
async function listsToCorrect(
  context: Context,
  campaign: Campaign,
  family: Campaign[],
  { tlp }: Briefing,
): Promise<string[]> {
  const standing = listsOf(
    campaign,
    ...family.filter(({ route, status }) => route === campaign.route && status !== 'cancelled'),
  )
  const lists = await describeLists(context, listsOf(campaign, ...family))
  return lists
    .filter(({ name, ceiling }) => standing.includes(name) || !isStricter(tlp, ceiling))
    .map(({ name }) => name)
}

/** The note to store, if this correction adds one. */
export function requireNote({ campaign, reached, needsNote }: CorrectionPlan, typed = ''): string | null {
  const note = typed.replace(/\r\n?/g, '\n').trim()
  const refuse = (message: string): CipherError => new CipherError('invalid_input', message, { field: 'note' })
  if (!needsNote) return null
  if (!note)
    throw refuse(`Campaign ${campaign.id} has reached ${plural(reached, 'reader')}, so a note must say what changed.`)
  if (note.length > limits.correctionNoteLength) {
    throw refuse(`The note is over the limit of ${limits.correctionNoteLength} characters.`)
  }
  return note
}

/** A mended file that still has the date of the first keeps the date that the first was sent under. */
function keptDate({ briefing, fileDate }: ReadBriefing, { latest }: StoredBriefing): string | undefined {
  const isUnchanged = briefing.date === null || (briefing.date === fileDate && fileDate === latest.file_date)
  return isUnchanged ? (latest.briefing.date ?? undefined) : undefined
}

/** A text can stand for only one briefing, or sending it again could mail it twice. */
async function requireNoOtherBriefing(
  context: Context,
  document: ReadBriefing,
  { key }: StoredBriefing,
): Promise<void> {
  const otherKey = await findBriefingKey(context, document)
  const other = otherKey === key ? null : await findEarlierSends(context, otherKey)
  if (!other || other.coveredLists.length === 0) return
  const { id, status } = other.campaign
  const message = `That text is campaign ${id} (${status}), so it cannot be the correction of another.`
  throw new CipherError('conflict', `${message}${isOver(other.campaign) ? '' : ' Cancel that one first.'}`, {
    campaign_id: id,
  })
}

function checkNote(briefing: Briefing, note = ''): Hold[] {
  const { tlp } = findTlp(note.split('\n'))
  if (!isStricter(tlp, briefing.tlp)) return []
  const fault = isRestricted(briefing.tlp)
    ? `the briefing only TLP:${briefing.tlp}`
    : 'whoever has the briefing can read it'
  return [{ check: 'tlp', reason: `The note is marked TLP:${tlp}, and ${fault}.` }]
}
