import type { Restriction } from '../../client/shared/tlp.ts'

/** A rendered mail, before it has a recipient. */
export interface Message {
  subject: string
  html: string
  text: string
  /** A random string in the bodies that stands for each recipient's token. An author cannot know it, so cannot type it. */
  token_slot: string | null
  /** Opens its copy on the web, and is the same for every recipient. */
  view_token?: string | null
  /** A restricted briefing's. */
  marking?: Restriction | null
}
