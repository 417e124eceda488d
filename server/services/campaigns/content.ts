import type { MailingList } from '../../../client/shared/admin/list-rules.ts'
import type { BriefingKind } from '../../../client/shared/briefing.ts'
import type { CheckName, Hold } from '../../../client/shared/campaign.ts'
import type { Context } from '../../context.ts'
import type { Message } from '../../mail/message.ts'
import type { Audience } from '../../mail/templates/audience.ts'
import type { Campaign } from './status.ts'

/** What a campaign is called, and filed under. */
export interface Label {
  name: string
  subject: string
  /** The day that a briefing is for. */
  briefingDate: string | null
  briefingKind: BriefingKind | null
}

export interface StoredContent {
  key: string
  /** Counts its texts from 1. */
  revision: number
}

export interface Comparison {
  /** `form` is a new subject or new formatting, which leaves nobody with an earlier text. */
  change: 'text' | 'form' | null
  /** Tells the sender why a difference was ignored. */
  warning?: string
}

/** Something that can be mailed to the lists: a briefing, a digest or a post. */
export interface Content extends Label {
  /** Checks that its own options override, beside those that the request allows. */
  allowed?: readonly CheckName[]
  /** What the sender should know about those options. */
  warnings?: readonly string[]
  /** The size of its pictures, which mail to private lists carries along. */
  pictureBytes?: number
  /** Of a post that is a draft, and that an approval is to publish. */
  draftRevision?: number
  /** The key that its campaigns share, such as `briefing:12`, or null if it has never been stored. */
  findKey(context: Context): Promise<string | null>
  /** What it would change in a campaign that has its key. */
  compare(context: Context, campaign: Campaign): Promise<Comparison>
  /** Stores it for a new campaign, or for one that it changes. */
  store(context: Context, actor: string): Promise<StoredContent>
  /** Stores what its mail loads from the site. */
  storePictures(context: Context): Promise<void>
  /** The checks of its own that it fails, as a new campaign or in one that has its key, which would then go to all of `lists`. */
  check(context: Context, lists: MailingList[], campaign?: Campaign): Promise<Hold[]>
  /** Shows it on the site as part of a send, and returns any warnings. */
  publish?(context: Context, campaignId: number, actor: string, isNewCampaign: boolean): Promise<string[]>
  /** Completes its stored mail with the links to its page on the site, if it has one. Only a briefing has this. */
  linkToSite?(context: Context): Promise<void>
  /** The checks that it fails only if it is to be published too. */
  checkPublishing?(context: Context, campaign: Campaign | null): Promise<Hold[]>
  /** Runs as part of a send that is not held. Only a briefing that was given that option has this. */
  rememberLayout?(context: Context, actor: string): Promise<void>
  /** Runs as part of a send that is not held, once its campaign stands. Only a digest has this. */
  afterQueueing?(context: Context): Promise<void>
  /** Who last changed its text, if that may be someone other than the sender. */
  findLastEditor?(context: Context): Promise<string | null>
  /** What it can be made again from, as JSON, once it is approved. Only a briefing has this. */
  freeze?(): unknown
  render(audience: Audience): Message
}
