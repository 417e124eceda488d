import type { Generated } from 'kysely'
import type { BriefingKind, Flag, ListMask, PrivateNames, Time } from './columns.ts'

export type CampaignStatus = 'draft' | 'scheduled' | 'sending' | 'paused' | 'sent' | 'cancelled'
export type MailStatus = 'waiting' | 'sending' | 'sent' | 'failed' | 'unknown' | 'skipped'
/** Fixed when mail is queued, so that a rehearsal and a real send are never mistaken for each other. */
export type Route = 'relay' | 'outbox'

/** A briefing as it was first sent. What it says now is its latest revision. */
interface BriefingsTable {
  id: Generated<number>
  file_hash: string
  text_hash: string
  /** Version 1.0 made its text hash, which today's reader may not make again. */
  has_old_hash: Generated<Flag>
  /** As JSON. */
  data: string
  /** It was confirmed in the back office or corrected, so sending a file no longer changes it. */
  is_edited: Generated<Flag>
  created_at: Time
}

interface BriefingRevisionsTable {
  briefing_id: number
  /** From 1, within its briefing. */
  number: number
  /** Of the file that it was made from, which from then on stands for this briefing. */
  file_hash: string
  text_hash: string
  /** The date that this file gave. */
  file_date: string | null
  /** No earlier revision comes back by being sent again. */
  is_correction: Generated<Flag>
  /** What readers are told has changed. */
  note: string | null
  noted_at: Time | null
  created_by: string | null
  created_at: Time
  /** The briefing as JSON. */
  data: string
}

interface MessagesTable {
  id: Generated<number>
  subject: string
  html: string
  text: string
  /** A random string in the bodies that stands for each recipient's token. Only newsletters have one. */
  token_slot: string | null
  /** Opens its copy on the web. Only a campaign's has one. */
  view_token: string | null
  /** A restricted briefing's. Such mail is never tracked or served, and needs TLS. */
  marking: 'GREEN' | 'AMBER' | 'AMBER+STRICT' | 'RED' | null
  /** Its campaign, which has a message for each version of its mail. */
  version_of: number | null
  /** The revision of that campaign's content that it shows. */
  revision: Generated<number>
}

interface CampaignsTable {
  id: Generated<number>
  /** What is being sent, such as `briefing:12`. A campaign and its resends share it. */
  content_key: string
  briefing_date: string | null
  briefing_kind: BriefingKind | null
  resend_of: number | null
  /** Set on the notice of a correction, which goes to those who had a text from before this revision. */
  announces_revision: number | null
  /** What it mails from now on. */
  message_id: number
  name: string
  subject: string
  route: Route
  status: CampaignStatus
  /** It exists only because approval was asked. The schema keeps such a campaign `draft` or `cancelled`. */
  is_unapproved: Generated<Flag>
  /** Only a pause by the relay is lifted by running the send again. `bounces`: its mail came back a second time. */
  paused_by: 'admin' | 'relay' | 'bounces' | 'overdue' | 'restore' | null
  reason: string | null
  lists: ListMask
  private_lists: Generated<PrivateNames>
  /** Lists whose members are mailed even if they had the same content from another campaign. */
  afresh_lists: ListMask
  afresh_private_lists: Generated<PrivateNames>
  /** Lists whose members do not all have a row in `mails` yet, and the last subscriber looked at. */
  lists_to_enrol: ListMask
  private_lists_to_enrol: Generated<PrivateNames>
  enrolled_up_to: Generated<number>
  created_at: Time
  due_at: Time
  sent_at: Time | null
  /** Most of its addresses were called dead, so that is not believed of any mail that left before this time. */
  dead_doubted_until: Time | null
  /** An admin has said that they really are. */
  is_dead_confirmed: Generated<Flag>
  /** When it last began to wait for the relay's quota, and when the server tries again. */
  quota_spent_at: Time | null
  resumes_at: Time | null
}

/** Only server/services/queue writes it. */
interface MailsTable {
  id: Generated<number>
  kind: 'campaign' | 'confirmation' | 'link' | 'test' | 'enquiry' | 'reply' | 'notice'
  campaign_id: number | null
  message_id: number
  subscriber_id: number | null
  /** Empty if it has a subscriber, so read a campaign's mail through services/queue/recipient.ts. */
  recipient: string
  /** On a blind copy, the address that its To header shows. */
  blind_copy_of: string | null
  route: Route
  status: Generated<MailStatus>
  /** Waiting, but not to be sent until an admin releases it. A campaign's mail is held by pausing the campaign. */
  is_held: Generated<Flag>
  /** Its address is gone. The row stays for the totals, and a trigger keeps it from ever waiting again. */
  is_erased: Generated<Flag>
  /** Kept while it waits for another try. A campaign's mail that bounced hard is `sent`, with `dead_address`. */
  failure: 'dead_address' | 'refused' | 'expired' | null
  /** The relay's last answer, or why there was none. A campaign's mail does not keep the answer that accepted it. */
  detail: string | null
  deferrals: Generated<number>
  /** How often it was queued again after a bounce that was not believed. */
  resends: Generated<number>
  claim_epoch: number | null
  /** 0 once a campaign's mail is sent, which takes no room in the row or in the queue's index. */
  due_at: Time
  give_up_at: Time | null
  finished_at: Time | null
}

interface MailEventsTable {
  campaign_id: number
  kind: 'bounced' | 'unsubscribed' | 'opened' | 'clicked'
  mail_id: number
  at: Time
}

/** Holds exactly one row. */
interface SenderLeaseTable {
  id: 1
  epoch: number
  host: string
  pid: number
  expires_at: Time
  /** Why the relay is taking no mail, for commands that follow another process's progress. */
  trouble: string | null
  trouble_since: Time | null
}

interface PicturesTable {
  name: string
  content: Buffer
}

/** A picture with no row here is public. */
interface UnpublishedPicturesTable {
  name: string
  /** 0 while it has only been in a test mail. */
  is_private: Flag
}

export interface MailTables {
  briefings: BriefingsTable
  briefing_revisions: BriefingRevisionsTable
  pictures: PicturesTable
  unpublished_pictures: UnpublishedPicturesTable
  messages: MessagesTable
  campaigns: CampaignsTable
  mails: MailsTable
  mail_events: MailEventsTable
  sender_lease: SenderLeaseTable
}
