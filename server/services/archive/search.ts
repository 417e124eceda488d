import type { Excerpt } from '../../../client/shared/archive.ts'

const unspacedLetter = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu
const word = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu
const maxTerms = 10
const shortestPrefix = 3
const excerptReach = { before: 70, after: 150 }

/** Words that must stand together: "CVE-2026-1234", or a phrase in quotes. */
interface Term {
  words: string[]
  isPrefix: boolean
  /** A whole CVE id, which a briefing may have shortened: "CVE-2026-7001/7002" also names CVE-2026-7002. */
  isCve: boolean
}

/** Chinese and Japanese have no spaces, so each of their characters is indexed as a word. */
export function indexable(text: string): string {
  return text.normalize('NFKC').replace(unspacedLetter, ' $& ')
}

export function termsOf(search: string): Term[] {
  const terms = [...search.matchAll(/["“]([^"”]+)["”]|\S+/g)].map(([typed, quoted]): Term => {
    const words = indexable(typed).match(word) ?? []
    const last = words.at(-1) ?? ''
    // A number is matched whole, or CVE-2026-1234 would find CVE-2026-12345.
    const isPrefix = !quoted && last.length >= shortestPrefix && !/^\d+$/.test(last)
    return { words, isPrefix, isCve: /^cve \d{4} \d{4,}$/i.test(words.join(' ')) }
  })
  return terms.filter(({ words }) => words.length > 0).slice(0, maxTerms)
}

/** Only letters and digits reach the index, so nothing that a visitor types is read as its syntax. */
export function matchExpression(terms: Term[]): string {
  const phrases = terms.map(({ words, isPrefix, isCve }) =>
    isCve ? `"cve ${words[1]}" "${words[2]}"` : `"${words.join(' ')}"${isPrefix ? '*' : ''}`,
  )
  return phrases.join(' ') || '""'
}

/** The index finds a CVE id's year and number anywhere in a briefing. This checks that they belong together. */
export function namesEveryCve(text: string, terms: Term[]): boolean {
  return terms.every((term) => !term.isCve || patternFor([term]).test(text.normalize('NFKC')))
}

function patternFor(terms: Term[]): RegExp {
  const gap = '[^\\p{L}\\p{N}]*'
  const earlierNumbers = '(?:\\d{4,}(?: ?(?:[/,&]|and|or)){1,2} ?-?)*'
  const patterns = terms.map(({ words, isPrefix, isCve }) => {
    const phrase = isCve ? `cve${gap}${words[1]}${gap}${earlierNumbers}${words[2]}` : unaccented(words.join(gap))
    return phrase + (isPrefix ? '[\\p{L}\\p{N}]*' : '(?![a-z\\d])')
  })
  return new RegExp(`(?<![a-z\\d])(?:${patterns.join('|')})`, 'iu')
}

/** As the index reads it. Each letter keeps its place. */
function unaccented(text: string): string {
  return text.replace(/[\u00c0-\u024f\u1e00-\u1eff]/g, (letter) => letter.normalize('NFD').charAt(0))
}

export function excerptOf(text: string, terms: Term[]): Excerpt | null {
  const hit = terms.length > 0 && patternFor(terms).exec(unaccented(text))
  if (!hit) return null

  const end = hit.index + hit[0].length
  const before = text.slice(text.lastIndexOf('\n', hit.index) + 1, hit.index)
  const [after = ''] = text.slice(end, end + excerptReach.after + 1).split('\n')
  return {
    before: before.length > excerptReach.before ? before.slice(-excerptReach.before).replace(/^\S*\s?/, '…') : before,
    match: text.slice(hit.index, end),
    after: after.length > excerptReach.after ? after.replace(/\s?\S*$/, '…') : after,
  }
}
