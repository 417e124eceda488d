// What a heading, a lead-in such as "IOCs:", or a column's name says about the values under it.

/**
 * In `listed`, a live value counts. In `notes`, which are the remarks beside a list, it counts only if the words call it
 * hostile. In `text`, it must be defanged. Nothing counts in `sources` or `harmless`.
 */
export type Scope = 'listed' | 'notes' | 'text' | 'sources' | 'harmless'

const networkNoun =
  'ips?(?:v[46])?(?: address(?:es)?)?|address(?:es)?|domains?(?: names?)?|urls?|uris?|hosts?|host ?names?|fqdns?|servers?|sites?|' +
  'infrastructure|senders?|e-?mails?(?: address(?:es)?)?|endpoints?|nodes?'
const hashNoun = String.raw`hash(?:es)?|md5s?|sha[- ]?\d*s?|checksums?`
const c2 = 'c2s?|c&c|cnc|command[- ](?:and|&)[- ]control'
const indicatorNoun =
  `indicators?(?: of (?:compromise|attack))?|io[ca](?:['’]?s)?|observables?|(?:block|deny|black)[- ]?lists?|` +
  'indicateurs(?: de compromission)?|indicadores(?: de compromiso)?|(?:kompromittierungs)?indikatoren|' +
  `(?:malicious|hostile|attacker|adversary|phishing|payload|staging|exfiltration|known[- ]bad|${c2}) (?:${networkNoun}|${hashNoun})|` +
  `(?:${networkNoun}|${hashNoun}|what) to block|^(?:${c2})|^(?:to )?block(?: these| now| today)?(?=$| the following)`
const afterNoun = String.raw`$| ?[:(/,&|–—-]| (?:and|for|from|to|by|in|at|observed|seen|associated|related|linked|used|identified|list|table|summary|appendix|values?|today|this|of the (?:day|week)|\d)\b`
const indicatorLabel = new RegExp(String.raw`(?<![\w-])(?:${indicatorNoun})(?=${afterNoun})`, 'i')
const indicatorMention = new RegExp(String.raw`\b(?:${indicatorNoun}|block (?:the following|these))\b`, 'i')
const onlyIndicatorLabel = new RegExp(
  String.raw`^(?:(?:key|new|network|host|file|related|associated|known|technical|selected|today['’]s) )*(?:${indicatorNoun})(?: \(.*\))?$`,
  'i',
)
/** A headline about indicators, or indicators of something else. */
const notAList =
  /\b(no|without|not|lacks?|publish(es|ed)|releases?|released|shares?|shared|adds?|issues?|warns?|finds?|seizes?|takes?|says?|how|why|(risk|performance|economic|leading|market) indicators?|types? of|sources? (of|for))\b/i

const sourceLabel =
  /^(?:(?:data|intel|ioc|indicator|blocklist|original|primary|external|related|useful|vendor) )?(?:sources?|references?|refs?|citations?|credits?|acknowledge?ments?|bibliography|further reading|read(?:ing| more)|see also|more(?: info(?:rmation)?| details)?|advisor(?:y|ies)|reports?|reported by|write-?ups?|via|contacts?(?: us)?|questions|feeds?|resources|full (?:\w+ ){0,2}(?:list|report|story|analysis|set|iocs))(?:(?: and| &|\/| ?\(| for| of).{0,40}| links?| urls?)?$/i
const harmlessLabel =
  /\b(?:do not block|don['’]t block|not (?:to be blocked|malicious|indicators?|iocs?)|(?:allow|white|safe)[- ]?list(?:s|ed)?|benign|false positives?|known[- ]good|retracted|withdrawn)\b|^legitimate\b|^(?:to|recipients?)$/i
/** These head something else, even inside an indicators section. */
const otherTopic =
  /^(?:\w+ )?(?:mitigations?|recommend\w+|remediation|affected|fix(?:e[ds])?|tickets?|analysts?|prepared|subjects?|patch\w*|vulnerabilit\w+|versions?|analysis|assessment|background|summary|impact|timeline|next steps|what to do|why it matters|actions?|advice|guidance|victims?|targets?|notes?|comments?|about|disclaimer|mitre|ttps|techniques)\b/i
const typeLabel = new RegExp(
  String.raw`^(?:[\w-]+ ){0,2}(?:${networkNoun}|${hashNoun}|${c2}|network|host-based|network-based|files?|file ?names?|samples?|payloads?)(?: ?(?:[(/,&]|and ).*)?$`,
  'i',
)

/** Without its number, its emoji and its colon. */
function wordsOf(label: string): string {
  return label.replace(/^[^\p{L}]+|(?<![\s:.：])[\s:.：]+$/gu, '').replace(/\s+/g, ' ')
}

/** Null if it leaves that to the heading above. A story's headline must be nothing but a label to count. */
export function scopeUnder(label: string, isHeadline = false): Scope | null {
  if (label.length > 120) return null
  const words = wordsOf(label)
  if (sourceLabel.test(words)) return 'sources'
  if (isHeadline) return onlyIndicatorLabel.test(words) ? 'listed' : null
  const outsideBrackets = words.replace(/ ?\(.*/, '')
  if (harmlessLabel.test(words) && outsideBrackets.split(' ').length <= 6) return 'harmless'
  const wordsBefore = words.slice(0, indicatorLabel.exec(words)?.index ?? words.length)
  const isListed = wordsBefore !== words && wordsBefore.split(' ').length <= 6 && !notAList.test(outsideBrackets)
  return isListed ? 'listed' : otherTopic.test(words) ? 'text' : null
}

/** For a sentence that ends in a colon, such as "We saw the following indicators:". */
export function scopeAfterSentence(sentence: string): Scope | null {
  if (harmlessLabel.test(sentence)) return 'harmless'
  if (
    /\b(available|published|found|full|complete|see|sources?|references?|taken from|post|blog|article|write-?up|repo(?:sitory)?|(?:are|is) (?:in|on|at) (?:the|their|its|our))\b/i.test(
      sentence,
    )
  ) {
    return /\b(following|these|below)\b/i.test(sentence) && indicatorMention.test(sentence) ? 'listed' : 'text'
  }
  return indicatorMention.test(sentence) && !/\b(no|not)\b/i.test(sentence) ? 'listed' : null
}

/** For "Table 3: Legitimate tools". Null if it is no caption, or leaves that to the heading above. */
export function scopeUnderCaption(line: string): Scope | null {
  const words = /^table \d+[.:\s–—-]+(.*)/i.exec(line)?.[1]
  return words === undefined ? null : /^legitimate\b/i.test(words) ? 'harmless' : scopeUnder(words)
}

/** "Domains" or "SHA-256": it divides a list of indicators, and does not end one. */
export function isTypeLabel(label: string): boolean {
  return label.length <= 60 && typeLabel.test(wordsOf(label))
}

export type Column = 'indicator' | 'type' | 'value' | 'link' | 'source' | 'harmless' | 'other'

export function columnNamed(heading: string): Column {
  const words = wordsOf(heading.slice(0, 120))
  if (/^(?:\w+ )?(?:type|kind|category)$/i.test(words)) return 'type'
  if (/^(?:urls?|links?)$/i.test(words)) return 'link'
  if (/\b(?:victims?|targets?|legitimate|impersonate[sd]|spoof(?:s|ed)|mimics|brand)\b/i.test(words)) return 'harmless'
  if (/\b(?:notes?|description|context|comments?|details?)$/i.test(words)) return 'other'
  const scope = scopeUnder(words)
  if (scope === 'listed') return 'indicator'
  if (scope === 'sources') return 'source'
  return /^(?:values?|data|artifacts?|artefacts?|entry|item|destination|from|resolves to)\b/i.test(words) ||
    isTypeLabel(words)
    ? 'value'
    : 'other'
}
