import { usualDigestSubject } from '../../../../client/content/newsletter.ts'
import type { Hold } from '../../../../client/shared/campaign.ts'
import { dayIn } from '../../../../client/shared/dates.ts'
import { type Digest, emptyWeekMessage, firstDayOf, weekInWords } from '../../../../client/shared/digest.ts'
import { isListName, listNames } from '../../../../client/shared/lists.ts'
import type { Context } from '../../../context.ts'
import { CipherError } from '../../../errors.ts'
import { digestMail } from '../../../mail/templates/digest.tsx'
import { digestKeyOf, isDigestOf, lastDayIn } from '../../campaigns/cadence.ts'
import type { Content } from '../../campaigns/content.ts'
import { findEarlierSends } from '../../campaigns/earlier.ts'
import { renderedContent } from '../../campaigns/rendered.ts'
import { requireCampaign } from '../../campaigns/status.ts'
import { checkSubject } from '../../campaigns/subject.ts'
import { requireLists } from '../../subscribers/mailing-lists.ts'
import { uncancelledCampaigns } from '../repeat.ts'
import { dismissSettledAlert } from './missed.ts'
import { readWeek } from './week.ts'

interface DigestOptions {
  /** All the public ones, unless given. */
  lists?: readonly string[]
  /** Its last day. Today, unless given. */
  date?: string
  subject?: string
  resend?: number
}

/** An empty week has no `content`. */
export async function buildDigest(
  context: Context,
  { lists: named = listNames, date, subject, resend }: DigestOptions,
): Promise<{ digest: Digest; content: Content | null }> {
  const lists = await requireLists(context, named)
  const closed = lists.find((list) => !isListName(list))
  if (closed) {
    throw new CipherError(
      'invalid_input',
      `${closed} is a private list, and has no digest: its members get every briefing.`,
    )
  }
  const chosen = checkSubject(subject)
  const today = dayIn(context.config.timeZone, context.clock.now())
  const resent = resend === undefined ? null : lastDayIn((await requireCampaign(context, resend)).content_key)
  const lastDay = date ?? resent ?? today
  const own = await readWeek(context, lastDay, lists)
  if (own.briefings.length === 0) return { digest: own, content: null }

  // A week has one digest, so more lists join its campaign, and bring their briefings with them.
  const earlier = resend === undefined ? await findEarlierSends(context, digestKeyOf(lastDay)) : null
  const digest = earlier ? await readWeek(context, lastDay, [...lists, ...earlier.coveredLists]) : own
  if (lastDay > today)
    digest.warnings.push('Its week is not over, and briefings that go out after it are in no digest.')
  return { digest, content: digestContent(context, digest, chosen ?? earlier?.campaign.subject) }
}

export async function requireDigest(
  context: Context,
  options: Required<Pick<DigestOptions, 'lists'>> & DigestOptions,
): Promise<Content> {
  const { digest, content } = await buildDigest(context, options)
  if (!content) throw new CipherError('conflict', emptyWeekMessage(digest.lastDay, options.lists))
  return content
}

export function digestContent({ config }: Context, digest: Digest, chosenSubject?: string): Content {
  const week = weekInWords(digest.lastDay)
  const subject = chosenSubject ?? usualDigestSubject(week)
  return {
    name: `Weekly digest, ${week}`,
    subject,
    briefingDate: null,
    briefingKind: null,
    warnings: digest.warnings,
    ...renderedContent(digestKeyOf(digest.lastDay), (audience) => digestMail(config, digest, { audience, subject })),
    afterQueueing: dismissSettledAlert,
    check: async (context, _lists, campaign) => (campaign ? [] : checkOverlap(context, digest.lastDay)),
  }
}

async function checkOverlap(context: Context, lastDay: string): Promise<Hold[]> {
  const other = await uncancelledCampaigns(context)
    .select(['id', 'name', 'status'])
    .where(isDigestOf(firstDayOf(lastDay), lastDay))
    .where('content_key', '!=', digestKeyOf(lastDay))
    .orderBy('id')
    .executeTakeFirst()
  if (!other) return []
  return [
    { check: 'repeat', reason: `Some of these days are in campaign ${other.id} (${other.status}): ${other.name}.` },
  ]
}
