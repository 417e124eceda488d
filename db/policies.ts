import type { Row, Tables } from './tables.ts'

/** The steps in which a restore reads the database that it replaces. server/services/backup has a function for each. */
export type CarryOverStep = 'erasures' | 'opt_outs' | 'campaigns' | 'single_mails' | 'audit_log' | 'access'

type OnRestore =
  /** As in the backup: later changes are only in the replaced database. */
  | 'as_backed_up'
  | 'emptied'
  /** As in the backup, but no longer saying that a process is at work. */
  | 'reset'
  /** As in the backup, plus the later changes that these steps take over. */
  | { carriedBy: CarryOverStep[] }

type OnErasure<Table extends keyof Tables> =
  /** It holds no address of a subscriber or an enquirer, or only a keyed hash. */
  | 'untouched'
  /** The person's rows are deleted. */
  | 'deleted'
  /** The person's rows stay for the totals, without their address or their text. */
  | 'wiped'
  /** A foreign key deletes its rows along with these. */
  | { deletedWith: 'subscribers' | 'submissions' }
  /** Free text that can quote a relay's answer, or what someone typed. The address in it becomes "[erased]". */
  | { blankedIn: (keyof Row<Table> & string)[] }

type Policies = { [Table in keyof Tables]: { restore: OnRestore; erasure: OnErasure<Table> } }

/**
 * What a restore and an erasure do with each table. A new table does not compile until it has a line here.
 * `emptied` and `blankedIn` take effect by being written here. The others name work that a service or the schema does.
 */
export const policies: Policies = {
  subscribers: { restore: { carriedBy: ['erasures', 'opt_outs'] }, erasure: 'deleted' },
  consent_events: { restore: { carriedBy: ['opt_outs'] }, erasure: { deletedWith: 'subscribers' } },
  confirmations: { restore: { carriedBy: ['opt_outs'] }, erasure: { deletedWith: 'subscribers' } },
  private_lists: { restore: { carriedBy: ['opt_outs'] }, erasure: 'untouched' },
  list_members: { restore: { carriedBy: ['opt_outs'] }, erasure: { deletedWith: 'subscribers' } },
  subscriber_leads: { restore: 'as_backed_up', erasure: { deletedWith: 'subscribers' } },
  privacy_links: { restore: 'as_backed_up', erasure: { deletedWith: 'subscribers' } },
  erasures: { restore: { carriedBy: ['erasures'] }, erasure: 'untouched' },

  campaigns: { restore: { carriedBy: ['campaigns'] }, erasure: { blankedIn: ['reason'] } },
  approvals: { restore: { carriedBy: ['campaigns'] }, erasure: { blankedIn: ['reason'] } },
  campaign_links: { restore: { carriedBy: ['campaigns'] }, erasure: 'untouched' },
  messages: { restore: { carriedBy: ['campaigns'] }, erasure: 'wiped' },
  mails: { restore: { carriedBy: ['campaigns', 'single_mails'] }, erasure: 'wiped' },
  mail_events: { restore: { carriedBy: ['campaigns'] }, erasure: 'untouched' },
  clicks: { restore: { carriedBy: ['campaigns'] }, erasure: 'untouched' },
  bounces: { restore: { carriedBy: ['campaigns'] }, erasure: 'untouched' },
  bounce_mailboxes: { restore: 'as_backed_up', erasure: 'untouched' },
  sender_lease: { restore: 'reset', erasure: { blankedIn: ['trouble'] } },

  briefings: { restore: { carriedBy: ['campaigns'] }, erasure: 'untouched' },
  briefing_revisions: { restore: { carriedBy: ['campaigns'] }, erasure: 'untouched' },
  pictures: { restore: { carriedBy: ['campaigns'] }, erasure: 'untouched' },
  unpublished_pictures: { restore: { carriedBy: ['campaigns'] }, erasure: 'untouched' },
  archive: { restore: { carriedBy: ['campaigns'] }, erasure: 'untouched' },
  archive_search: { restore: 'as_backed_up', erasure: 'untouched' },
  archive_slugs: { restore: { carriedBy: ['campaigns'] }, erasure: 'untouched' },
  uploads: { restore: 'as_backed_up', erasure: 'untouched' },
  upload_sentences: { restore: 'as_backed_up', erasure: 'untouched' },
  upload_pictures: { restore: 'as_backed_up', erasure: 'untouched' },
  briefing_drafts: { restore: 'as_backed_up', erasure: 'untouched' },
  folder_holds: { restore: 'as_backed_up', erasure: 'untouched' },
  remembered_layouts: { restore: 'as_backed_up', erasure: 'untouched' },
  previewed_boxes: { restore: 'as_backed_up', erasure: 'untouched' },
  kev_catalogue: { restore: 'as_backed_up', erasure: 'untouched' },
  kev_entries: { restore: 'as_backed_up', erasure: 'untouched' },

  posts: { restore: 'as_backed_up', erasure: 'untouched' },
  post_slugs: { restore: 'as_backed_up', erasure: 'untouched' },
  seeded_posts: { restore: 'as_backed_up', erasure: 'untouched' },
  content_version: { restore: 'as_backed_up', erasure: 'untouched' },
  daily_events: { restore: 'as_backed_up', erasure: 'untouched' },

  submissions: { restore: { carriedBy: ['erasures'] }, erasure: 'deleted' },
  submission_replies: { restore: 'as_backed_up', erasure: { deletedWith: 'submissions' } },
  submission_leads: { restore: 'as_backed_up', erasure: { deletedWith: 'submissions' } },
  submission_mails: { restore: 'as_backed_up', erasure: 'deleted' },
  chat_notices: { restore: 'as_backed_up', erasure: { deletedWith: 'submissions' } },

  admins: { restore: { carriedBy: ['access'] }, erasure: 'untouched' },
  api_tokens: { restore: { carriedBy: ['access'] }, erasure: 'untouched' },
  recovery_codes: { restore: 'as_backed_up', erasure: 'untouched' },
  login_failures: { restore: 'as_backed_up', erasure: 'untouched' },
  sessions: { restore: 'emptied', erasure: 'untouched' },

  audit_log: { restore: { carriedBy: ['audit_log'] }, erasure: { blankedIn: ['actor', 'detail'] } },
  alerts: { restore: 'as_backed_up', erasure: { blankedIn: ['message'] } },
  quota_uses: { restore: 'as_backed_up', erasure: 'untouched' },
  meta: { restore: 'reset', erasure: 'untouched' },
}

export const emptiedByRestore: string[] = Object.entries(policies)
  .filter(([, { restore }]) => restore === 'emptied')
  .map(([table]) => table)

export const carriedByRestore: string[] = Object.entries(policies)
  .filter(([, { restore }]) => typeof restore === 'object')
  .map(([table]) => table)

export const blankedByErasure: [table: string, column: string][] = Object.entries(policies).flatMap(
  ([table, { erasure }]) =>
    typeof erasure === 'object' && 'blankedIn' in erasure
      ? erasure.blankedIn.map((column): [string, string] => [table, column])
      : [],
)
