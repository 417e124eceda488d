import type { BriefingKind } from '../../../../client/shared/briefing.ts'
import { dayIn } from '../../../../client/shared/dates.ts'
import type { Context } from '../../../context.ts'
import { findEarlierSends } from '../../campaigns/earlier.ts'
import { hasKnownLayout } from '../remembered-layouts/store.ts'
import { comparableCampaigns } from '../repeat.ts'
import { findBriefingKey } from '../store.ts'
import type { DroppedFile } from './scan.ts'

export interface Choice {
  /** The latest day, up to today, that a file or a campaign is for. */
  date: string | null
  /** That day's files which have no campaign. More than one is for a person to choose between. */
  unsent: Candidate[]
  /** A file of that day which has one, and may be unfinished. */
  known: Candidate | null
}

interface Candidate extends DroppedFile {
  date: string
  isKnown: boolean
  /** It has neither a date nor a known layout. */
  isStray: boolean
}

export async function chooseFile(
  context: Context,
  files: DroppedFile[],
  today: string,
  kind: BriefingKind,
  lists: readonly string[],
): Promise<Choice> {
  const candidates: Candidate[] = []
  for (const file of files.toSorted((a, b) => b.changedAt - a.changedAt)) {
    const candidate = candidates.some((other) => isCopy(other, file)) ? null : await asCandidate(context, file, kind)
    if (candidate) candidates.push(candidate)
  }
  // With campaigns counted, taking today's file away does not send the one that was passed over yesterday.
  const days = [...candidates.map(({ date }) => date), ...(await latestMailedDay(context, today, kind, lists))]
  const date =
    days
      .filter((day) => day <= today)
      .sort()
      .at(-1) ?? null

  const ofThatDay = candidates.filter((candidate) => candidate.date === date)
  const hasDated = ofThatDay.some(({ document }) => document.briefing.date !== null)
  return {
    date,
    // A stray document must not stand in the way of the day's briefing.
    unsent: ofThatDay.filter((file) => !file.isKnown && !(hasDated && file.isStray)),
    known: ofThatDay.find(({ isKnown }) => isKnown) ?? null,
  }
}

function isCopy({ document: one }: DroppedFile, { document: other }: DroppedFile): boolean {
  return (
    one.textHash === other.textHash &&
    one.briefing.tlp === other.briefing.tlp &&
    one.briefing.date === other.briefing.date
  )
}

/**
 * A file is for the day that it was mailed for, or else the day that it names, or else the day that it was saved.
 * One that went out as another kind, such as an alert, is no candidate.
 */
async function asCandidate(context: Context, file: DroppedFile, kind: BriefingKind): Promise<Candidate | null> {
  const earlier = await findEarlierSends(context, await findBriefingKey(context, file.document))
  if (earlier && earlier.campaign.briefing_kind !== kind) return null
  const savedOn = dayIn(context.config.timeZone, Math.min(file.changedAt, context.clock.now()))
  const date = earlier?.campaign.briefing_date ?? file.document.briefing.date ?? savedOn
  const isStray = file.document.briefing.date === null && !(await hasKnownLayout(context, file.document))
  return { ...file, date, isKnown: earlier !== null, isStray }
}

async function latestMailedDay(
  context: Context,
  today: string,
  kind: BriefingKind,
  lists: readonly string[],
): Promise<string[]> {
  const latest = await comparableCampaigns(context, kind, lists)
    .select('briefing_date')
    .where('briefing_date', '<=', today)
    .orderBy('briefing_date', 'desc')
    .limit(1)
    .executeTakeFirst()
  return latest?.briefing_date ? [latest.briefing_date] : []
}
