import type { CheckName, Hold } from '../../../client/shared/campaign.ts'
import type { Context } from '../../context.ts'
import type { Message } from '../../mail/message.ts'
import type { Audience } from '../../mail/templates/audience.ts'

/** Something that can be mailed to the lists: a briefing or a post. */
export interface Content {
  name: string
  subject: string
  /** The day that a briefing is for. */
  briefingDate: string | null
  /** Checks that its own options override, beside those that the request allows. */
  allowed?: readonly CheckName[]
  /** What the sender should know about those options. */
  warnings?: readonly string[]
  /** The key that its campaigns share, such as `briefing:12`, or null if it has never been stored. */
  findKey(context: Context): Promise<string | null>
  /** Stores it for a new campaign, and returns its key. */
  store(context: Context): Promise<string>
  /** Stores what its mail loads from the site. */
  storePictures(context: Context): Promise<void>
  /** The checks of its own that it fails. */
  check(context: Context): Promise<Hold[]>
  /** Shows it on the site as part of a send, and returns any warnings. Only a briefing has this. */
  publish?(context: Context, campaignId: number, actor: string, isNewCampaign: boolean): Promise<string[]>
  /** Runs as part of a send that is not held. Only a briefing that was given that option has this. */
  rememberLayout?(context: Context, actor: string): Promise<void>
  render(audience: Audience): Message
}
