import type { ListItem, Section, Span } from '../../../../client/shared/briefing.ts'
import { passagesIn } from '../../../../client/shared/passages.ts'
import { safeLink } from '../../../documents/links.ts'
import { linkWords, type TextFormatter } from './text-formatter.ts'

type Links = Record<string, string>

const repeatSuffix = / \(\d+\)$/

/** Makes the links those of `wanted`, and safe. The link of a dropped item may stay in `wanted`: it is not brought back. */
export function withLinks(original: Section[], known: Links, wanted: Links, formatter: TextFormatter): Section[] {
  const sections = structuredClone(original)
  const passages = passagesIn(sections)
  const knownAddresses = new Set(Object.values(known))
  const wantedAddresses = new Set(Object.values(wanted))
  const added = new Map(Object.entries(wanted).filter(([, address]) => !knownAddresses.has(address)))

  const replacements = new Map<string, string | undefined>()
  for (const [words, address] of Object.entries(known).filter(([, address]) => !wantedAddresses.has(address))) {
    const replacement = added.get(words)
    replacements.set(address, replacements.get(address) ?? (replacement && formatter.safeAddress(words, replacement)))
  }
  for (const span of passages.flat()) {
    const address = span.href && replacements.has(span.href) ? replacements.get(span.href) : span.href
    span.href = (address && safeLink(address, span.text)) || undefined
  }

  const present = new Set(passages.flat().map(({ href }) => href))
  const unplaced: ListItem[] = []
  for (const [name, address] of added) {
    const words = name.replace(repeatSuffix, '')
    const href = formatter.safeAddress(words || address, address)
    if (!href || present.has(href) || place(passages, name, href) || place(passages, words, href)) continue
    unplaced.push({ spans: [{ text: words.trim() || href, href }] })
  }
  return unplaced.length > 0 ? [...sections, linkList(unplaced)] : sections
}

function place(passages: Span[][], words: string, href: string): boolean {
  return passages.some((spans) => {
    const linked = linkWords(spans, words, href)
    if (linked) spans.splice(0, spans.length, ...linked)
    return linked !== null
  })
}

function linkList(items: ListItem[]): Section {
  const group = { title: null, date: null, blocks: [{ type: 'list' as const, ordered: false, items }] }
  return { kind: 'text', title: [{ text: 'Links' }], groups: [group] }
}
