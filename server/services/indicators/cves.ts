import { type Briefing, plainText } from '../../../client/shared/briefing.ts'
import { passagesIn } from '../../../client/shared/passages.ts'

interface CveMention {
  /** Such as "CVE-2026-7002", however it was typed. */
  id: string
  start: number
  end: number
}

/** Word puts non-breaking hyphens and dashes in an id, and a pasted one may be wrapped after either hyphen. */
const hyphen = String.raw`[-\u2010-\u2015\u2212\uff0d]`
const unseen = String.raw`[\u00ad\u200b-\u200d\u2060]*`
const joint = String.raw`${unseen}${hyphen}${unseen}\s?`
const wholeId = new RegExp(String.raw`(?<![a-z\d])CVE(?:${joint}|\s)((?:19|20)\d\d)${joint}(\d{4,19})(?![a-z\d])`, 'gi')
const shortenedId = new RegExp(
  String.raw`( ?/ ?|,? (?:and|or|&) |, ?)(?:((?:19|20)\d\d)${hyphen}|(${hyphen}))?(\d{4,7})(?![a-z\d%]|[.,]\d|${hyphen}\w)`,
  'iy',
)
/** How far apart "7001 and 7002" may be, so that "CVE-2026-7001 and 5000 servers" names one flaw. */
const neighbourhood = 50

/** Every CVE id that a briefing names, once, in reading order. */
export function cveIdsIn({ title, sections }: Pick<Briefing, 'title' | 'sections'>): string[] {
  const texts = [title ?? '', ...passagesIn(sections).map(plainText)]
  return [...new Set(texts.flatMap(cveMentionsIn).map(({ id }) => id))]
}

/** "CVE-2026-7001/7002" and "CVE-2026-7001, -7002" each name two. */
export function cveMentionsIn(text: string): CveMention[] {
  if (!/cve/i.test(text)) return []
  const mentions: CveMention[] = []
  for (const match of text.matchAll(wholeId)) {
    let [, year = '', number = ''] = match
    let end = match.index + match[0].length
    mentions.push({ id: `CVE-${year}-${number}`, start: match.index, end })
    // In a web address, what follows is more of its path.
    if (/[a-z]\/$/i.test(text.slice(Math.max(0, match.index - 2), match.index))) continue

    for (;;) {
      shortenedId.lastIndex = end
      const [whole, separator = '', ownYear, ownHyphen, next = ''] = shortenedId.exec(text) ?? []
      const isNear = Math.abs(Number(next) - Number(number)) <= neighbourhood
      if (!whole || !(ownYear || ownHyphen || isNear || (separator.includes('/') && next !== year))) break
      year = ownYear ?? year
      number = next
      mentions.push({ id: `CVE-${year}-${number}`, start: end + separator.length, end: end + whole.length })
      end += whole.length
    }
  }
  return mentions
}
