import type { Hold } from '../../../../client/shared/campaign.ts'
import type { Context } from '../../../context.ts'
import type { ReadBriefing } from '../read.ts'
import { mainHeadingsOf } from './headings.ts'
import { hasKnownLayout, whyNotRemembered } from './store.ts'

const unrecognised = 'It was not recognised as a briefing, so it may be the wrong file.'
const advice = 'Look at its preview first.'
const mostNamed = 12

export async function checkLayout(context: Context, document: ReadBriefing): Promise<Hold[]> {
  if (await hasKnownLayout(context, document)) return []
  if (document.isPlainText) {
    const reason = `It could only be read as plain text, so hidden text may show. Save it as .docx, or look at its preview first.`
    return [{ check: 'layout', reason }]
  }
  const reason = `${unrecognised} ${nameHeadings(mainHeadingsOf(document.briefing))} ${advice}`
  return [{ check: 'layout', reason, ...(!whyNotRemembered(document) && { can_remember: true }) }]
}

/** The hold as it is announced in the team chat, where the headings of a client's report do not belong. */
export function withoutHeadings(hold: Hold): Hold {
  if (!hold.reason.startsWith(unrecognised)) return hold
  const wayOut = hold.can_remember
    ? ' If it is on your own template, open it and send it with “Remember this layout”.'
    : ''
  return { ...hold, reason: `${unrecognised} ${advice}${wayOut}` }
}

function nameHeadings(headings: string[]): string {
  if (headings.length === 0) return 'It has no main headings.'
  const named = headings.slice(0, mostNamed).map((heading) => `“${heading.replace(/^(.{60}).+/u, '$1…')}”`)
  if (headings.length > mostNamed) named.push(`${headings.length - mostNamed} more`)
  return `Its main ${headings.length === 1 ? 'heading is' : 'headings are'} ${new Intl.ListFormat('en-GB').format(named)}.`
}
