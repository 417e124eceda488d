import { privateAmong } from '../../../../client/shared/admin/list-rules.ts'
import type { Hold } from '../../../../client/shared/campaign.ts'
import { isRestricted } from '../../../../client/shared/tlp.ts'
import type { Context } from '../../../context.ts'
import type { SendHold } from '../../campaigns/hold.ts'
import { allLists } from '../../subscribers/mailing-lists.ts'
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
export async function redactedWording(
  context: Context,
  { title, reason, gist, namesRestricted }: Wording & { gist: string; namesRestricted?: boolean },
  lists: readonly string[],
): Promise<Wording> {
  const withheld = (why: string): Wording => ({
    title: gist,
    reason: `${why}, so the details are only in CTI Briefings.`,
  })
  if (privateAmong(lists).length > 0) return withheld('The folder serves a private list')
  // Where there are clients' lists, it is probably a client's file in the wrong folder.
  const isClients = namesRestricted && (await allLists(context)).some(({ is_private }) => is_private)
  return isClients ? withheld('A file is marked above TLP:CLEAR') : { title, reason }
}
