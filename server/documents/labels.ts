const columnNoun =
  'id|cve|cvss|identifier|products?|vendor|type|indicators?|iocs?|value|description|severity|status|notes?|context|date|' +
  'headline|title|story|item|summary|source|category|details?|name|technique|action|fix|impact|link|vulnerability|score|' +
  'observable|seen|tactic|actor|group|target|victims?|origin|country|family|hash|number|version|rule|purpose|domain|' +
  'address|port|confidence|priority|reference|comments?|md5|sha-?\\d+'
const columnHeading = new RegExp(String.raw`^(?:#|no\.?|(?:[a-z&]+ )?(?:${columnNoun})(?: \(.+\))?)$`, 'i')

/** Under such a heading, a bare address is more likely hostile than a source. */
export const indicatorHeading =
  /indicator|\biocs?\b|\bblock|malicious|\bc2\b|observables|phishing (urls|domains|sites)/i

export function isColumnHeading(text: string): boolean {
  return columnHeading.test(text)
}

export function isSourceLine(text: string): boolean {
  return /^[([]?(?:(?:sources?|references?|refs?|links?|via|url|more|more info(?:rmation)?|further reading|see also)\s?[:–—]|read more\b|full (?:story|article|report)\b(?!(?: [\w-]+){4,}$)|(?:https?:\/\/|www\.)\S+$)/i.test(
    text,
  )
}
