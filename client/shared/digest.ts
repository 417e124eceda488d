import type { Topic } from './briefing.ts'
import { addDays } from './dates.ts'
import type { PatchFirst } from './patch-first.ts'

export const digestDays = 7

export interface DigestedBriefing {
  date: string
  title: string
  topics: Topic[]
  /** Its page in the archive, or else the web copy of its mail, which has no anchors. */
  path: string | null
  isPublished: boolean
}

/** A week of daily briefings. */
export interface Digest {
  lastDay: string
  /** Newest first. */
  briefings: DigestedBriefing[]
  box: PatchFirst | null
  posts: { title: string; excerpt: string; path: string }[]
  /** What the sender should know. */
  warnings: string[]
}

export function firstDayOf(lastDay: string): string {
  return addDays(lastDay, 1 - digestDays)
}

/** Such as "December 12 – 18, 2026". */
export function weekInWords(lastDay: string): string {
  return new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: 'UTC' })
    .formatRange(new Date(firstDayOf(lastDay)), new Date(lastDay))
    .replace(/\s/g, ' ')
}

export function emptyWeekMessage(lastDay: string, lists: readonly string[]): string {
  return `No daily briefing of ${weekInWords(lastDay)} went to ${lists.join(' or ')}, so there is no digest.`
}
