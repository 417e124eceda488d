import type { BriefingKind } from './briefing.ts'
import { formatCount } from './format-count.ts'

export const checkNames = ['sports', 'tlp', 'repeat', 'layout', 'age', 'setup', 'audience', 'approval'] as const
export type CheckName = (typeof checkNames)[number]

export const allowableChecks: readonly CheckName[] = ['sports', 'repeat', 'layout', 'setup']

export const recentCampaignCount = 10

export function usualPostSubject(title: string): string {
  return `🛡️ ${title.trim() || 'Newsletter'}`
}

/** A check that failed, with the reason as whole sentences. */
export interface Hold {
  check: CheckName
  reason: string
  /** Set where remembering the file's layout is a way out. */
  can_remember?: boolean
  /** The campaign that a repeat may be meant to correct. */
  may_correct?: number
}

/** The last five add up to the first. Mail in flight counts as waiting, and cancelled mail as skipped. */
export interface Progress {
  recipients: number
  waiting: number
  sent: number
  failed: number
  unknown: number
  skipped: number
}

/** "997 of 1,000 sent, 2 failed, 1 unknown". */
export function tally(progress: Progress, separator: string = ', '): string {
  const others = (['waiting', 'failed', 'unknown', 'skipped'] as const).filter((name) => progress[name] > 0)
  return [
    `${formatCount(progress.sent)} of ${formatCount(progress.recipients)} sent`,
    ...others.map((name) => `${formatCount(progress[name])} ${name}`),
  ].join(separator)
}

export interface Statistics extends Progress {
  delivered: number
  bounced: number
  unsubscribed: number
  unique_views: number
  unique_clicks: number
}

export interface LinkClicks {
  url: string
  /** How many readers followed it, and for how many a scanner did. */
  clicks: number
  automated: number
}

/** A briefing's place in the public archive. It is `waiting` until its campaign starts. */
export interface ArchiveListing {
  state: 'unpublished' | 'waiting' | 'published' | 'withdrawn'
  url: string | null
}

export interface CampaignRecord {
  id: number
  name: string
  subject: string
  /** Null for a post, and for the notice of a correction. */
  briefing_kind: BriefingKind | null
  status: 'draft' | 'scheduled' | 'sending' | 'paused' | 'sent' | 'cancelled'
  reason: string | null
  lists: string[]
  /** `outbox` marks a rehearsal, which reached nobody. */
  transport: 'relay' | 'outbox'
  /** Set while its time is still to come. */
  scheduled_at: string | null
  sent_date: string | null
  created_at: string
}

export interface CampaignPage {
  campaigns: CampaignRecord[]
  /** Of all that match, on any page. */
  total_count: number
  page_size: number
}
