import { plainText, type Span } from '../../../../client/shared/briefing.ts'
import { type BlockRules, continuesItem } from '../../../documents/blocks.ts'
import type { Calendar } from '../../../documents/dates.ts'
import type { Run } from '../../../documents/document.ts'
import { isSourceLine } from '../../../documents/labels.ts'
import { isDefanged } from '../../../documents/links.ts'
import { isOnlyLink, sliceRuns, trimRuns } from '../../../documents/runs.ts'
import { type LinkSetting, spansOf } from '../../../documents/spans.ts'

/** What is known of the whole document while one part of it is laid out. */
export type Setting = Calendar & LinkSetting

const headingNumber =
  /^(?:\d{1,2}(?:\.\d{1,2})+\s+(?=\p{Lu})(?![MBT]illion|[GT]B|Tbps)|\d{1,2}\s?[:|–—]\s+|\d{1,2} [-/] |\[\d{1,2}\]\s+|0\d\s+|(?:[Hh]eadline|HEADLINE|[Ss]tory|STORY|[Ii]tem|ITEM) #?\d{1,2}\s?[:.–—-]\s*)/u
const ornamented = /^(?:([=*~_—–-]+ ?)[^=*~_—–-].*?( ?[=*~_—–-]+)|(\[)[^\]]+(\]))$/

/** The name of a section, a story or a category, less note marks, ornaments and a closing colon. Its number is apart. */
export function titleAndNumber(runs: Run[], marker: string, setting: Setting): { title: Span[]; number?: string } {
  const words = trimRuns(runs.filter(({ isNoteMark }) => !isNoteMark))
  const text = plainText(words)
  const [, opening, closing] = ornamented.exec(text)?.filter(Boolean) ?? []
  const typed = opening ? '' : (headingNumber.exec(text)?.[0] ?? '')
  const end = text.length - (closing ?? /\s?[:：]$|\s[–—-]$/.exec(text)?.[0] ?? '').length
  const title = sliceRuns(words, (opening ?? typed).length, end)
  const number = /[\p{L}\p{N}]/u.test(marker) && !/^[o§Ø]$/.test(marker) ? marker : typed.replace(/[\s:|/–—-]+$/, '')
  const plain = title.map((run) => ({ ...run, text: run.text.replaceAll('\n', ' '), bold: false }))
  return { title: spansOf(plain, setting), ...(number && { number }) }
}

/** In the three sections, a source stays with the item or the paragraph above it, even behind a bullet of its own. */
export function keepsSources({ isIndicatorList }: Setting): BlockRules['continues'] {
  return (line, item) => {
    const { text, list, runs } = line
    if (!item) return !list && isSourceLine(text) && !(isIndicatorList && /^(http|www|url)/i.test(text))
    if (!list) return isSourceLine(text) || isOnlyLink(runs) || continuesItem(line, item)
    const hasAddress = item.runs.some(({ href }) => href) || /https?:/.test(item.text) || isDefanged(item.text)
    return !isIndicatorList && !list.ordered && (/^sources?:/i.test(text) || (/^https?:\S+$/.test(text) && !hasAddress))
  }
}
