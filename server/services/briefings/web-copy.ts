import { isRestricted } from '../../../client/shared/tlp.ts'
import type { Context } from '../../context.ts'
import { originalKeyOf } from '../campaigns/reach.ts'
import { noSuchMail, readWebCopy } from '../campaigns/web-copy.ts'
import { downloadsOf } from './downloads/links.ts'
import { readersMail } from './mail.ts'
import { findStoredBriefing, notesOf } from './store.ts'

/** Any campaign's web copy. That of a corrected briefing stands under its notes, which the mail itself need not have. */
export async function readWebCopyWithNotes(context: Context, token: string): Promise<string> {
  const { campaign, html } = await readWebCopy(context, token)
  const stored = await findStoredBriefing(context, originalKeyOf(campaign.content_key))
  // A resend may have restricted the briefing, and left this campaign its older message.
  if (isRestricted(stored?.latest.briefing.tlp)) throw noSuchMail()
  const corrections = stored ? notesOf(context, stored) : []
  if (!stored || corrections.length === 0) return html
  const downloads = await downloadsOf(context, stored.key)
  const options = { audience: 'preview', subject: campaign.subject, corrections, downloads } as const
  return readersMail(context.config, stored.latest.briefing, options).html
}
