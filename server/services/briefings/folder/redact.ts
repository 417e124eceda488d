import { privateAmong } from '../../../../client/shared/admin/list-rules.ts'
import type { Hold } from '../../../../client/shared/campaign.ts'
import { isRestricted } from '../../../../client/shared/tlp.ts'
import type { SendHold } from '../../campaigns/hold.ts'
import type { ReadBriefing } from '../read.ts'
import { withoutHeadings } from '../remembered-layouts/check.ts'

// The team chat and the sales mailbox are read by people who may not see a client's name, or what a briefing says.

interface Wording {
  title: string
  reason: string
}

export function withoutQuotes(hold: SendHold, { briefing }: ReadBriefing): SendHold {
  if (hold.kind !== 'checks') return hold
  const withoutTerms = (failed: Hold): Hold =>
    failed.check === 'sports' && isRestricted(briefing.tlp)
      ? { ...failed, reason: 'The document seems to be about sport.' }
      : failed
  return { ...hold, failed: hold.failed.map(withoutHeadings).map(withoutTerms) }
}

/** The name of a client's list, folder or file may each identify them, so only the back office has those. */
export function redactedWording(
  { title, reason, gist }: Wording & { gist: string },
  lists: readonly string[],
): Wording {
  if (privateAmong(lists).length === 0) return { title, reason }
  return { title: gist, reason: 'The folder serves a private list, so the details are only in CTI Briefings.' }
}
