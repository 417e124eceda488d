import type { MailingList } from '../../../client/shared/admin/list-rules.ts'
import type { Tlp } from '../../../client/shared/briefing.ts'
import type { Hold } from '../../../client/shared/campaign.ts'
import { isRestricted, isStricter } from '../../../client/shared/tlp.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { markingOf } from '../queue/marking.ts'
import { describeLists } from '../subscribers/mailing-lists.ts'
import { listsOf } from './lists.ts'
import { announce, type Campaign, markPaused } from './status.ts'

const mostNamed = 5

export const ceilingReason =
  'Its TLP marking is now above the ceiling of one of its lists. Cancel it, or correct the briefing.'

/** The reason may name private lists, so it is only for whoever asked to send. */
export function checkCeilings(tlp: Tlp | null, lists: MailingList[]): Hold[] {
  if (!isRestricted(tlp)) return []
  const tooLow = lists.filter(({ ceiling }) => isStricter(tlp, ceiling))
  if (tooLow.length === 0 && tlp !== 'RED') return []
  return [{ check: 'tlp', reason: `The document is marked TLP:${tlp}, ${whyNot(tlp, tooLow)}` }]
}

function whyNot(tlp: Tlp, tooLow: MailingList[]): string {
  if (tlp === 'RED') return 'which goes to no list.'
  if (tooLow.some(({ is_private }) => !is_private)) {
    return 'and anyone can join a public list. Choose only private lists, or its owner must mark it TLP:CLEAR first.'
  }
  const named = tooLow.slice(0, mostNamed).map(({ name, ceiling }) => `${name} (TLP:${ceiling})`)
  if (tooLow.length > mostNamed) named.push(`${tooLow.length - mostNamed} more`)
  return `which is above the ceiling of ${new Intl.ListFormat('en-GB').format(named)}.`
}

// A send checks the ceilings, but a restore, another campaign's edit or a change to a list can undo that afterwards.

export async function isAboveCeiling(context: Context, campaign: Campaign): Promise<boolean> {
  const marking = await markingOf(context, campaign)
  return marking !== null && checkCeilings(marking, await describeLists(context, listsOf(campaign))).length > 0
}

export async function requireWithinCeilings(context: Context, campaign: Campaign): Promise<void> {
  const [hold] = checkCeilings(await markingOf(context, campaign), await describeLists(context, listsOf(campaign)))
  if (!hold) return
  throw new CipherError('held', `Campaign ${campaign.id} cannot go on. ${hold.reason}`, {
    held: [hold.check],
    holds: [hold],
  })
}

export async function pauseForCeiling(context: Context, id: number): Promise<void> {
  if (await markPaused(context, id, 'admin', ceilingReason)) await announce(context, id, 'paused', ceilingReason)
}
