import type { Candidate } from './candidates.ts'
import type { Setting } from './passages.ts'

/** A candidate in its place. */
export interface Mention extends Candidate, Setting {
  typed: string
  /** The words of its sentence on either side, without the other values. */
  before: string
  after: string
  /** It opens its line, or follows only a label and other such values. */
  isEntry: boolean
  /** It stands in a list item or a table, and not in a paragraph. */
  isInList: boolean
  /** The link that it has, if any. */
  href?: string
}

export const words = (list: string): string => String.raw`\b(?:${list})\b`
export const anywhere = (list: string): RegExp => new RegExp(words(list), 'i')
/** One of these, with up to `gap` other words between it and the value. */
export const justBefore = (list: string, gap: number): RegExp =>
  new RegExp(String.raw`${words(list)}(?:[^\w;]+\w+){0,${gap}}[^\w;]*$`, 'i')
export const justAfter = (list: string): RegExp =>
  new RegExp(String.raw`^[^\w,;.]*(?:(?:is|was|are|were) )?(?:an? |the )?${words(list)}`, 'i')

export const hostile = anywhere(
  String.raw`block\w*|c2|c&c|command.and.control|beacon\w*|call(?:s|ed|ing)? ?(?:back|out|home)|contact(?:s|ed)|connect\w*|` +
    String.raw`communicat\w+|resolv\w+|redirect\w*|download(?:s|ed)|fetch\w*|payloads?|phish\w*|lures?|malicious|attackers?|` +
    String.raw`exfiltrat\w+|stag(?:ing|ed|er)|hosted|hosting|senders?|sent from|c[ao]mes? from|scann\w+|traffic|hunt|registered|look-?alike|fake|ransom\w*|extort\w*`,
)

export const clearedAfter =
  /^[^.;]{0,50}(?:\b(?:do not|don['’]t) block(?: it| this)?(?=$|[.,;:)])|\b(?:not malicious|not an? (?:indicator|ioc)|false positive|in error|by mistake)\b|(?:\b(?:is|are|was) |[(,–—-] ?)(?:benign|harmless)\b)/i
