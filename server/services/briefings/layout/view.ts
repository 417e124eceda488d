import {
  type Block,
  type BriefingView,
  plainText,
  type Section,
  type SectionKind,
  tilesOf,
} from '../../../../client/shared/briefing.ts'
import { passagesIn } from '../../../../client/shared/passages.ts'
import { cveRecord } from '../../../documents/links.ts'
import { rolesOf } from './items.ts'
import { isSectionName, isTechnicalTopic } from './vocabulary.ts'

export function viewOf(sections: Section[]): BriefingView {
  const stories = sections.filter(({ kind }) => kind === 'headlines').flatMap(({ groups }) => groups)
  return {
    headlines: stories.flatMap(({ title, date, blocks }) =>
      title ? [{ title: plainText(title), date, content: blocks.flatMap(textsOf).join('\n\n') }] : [],
    ),
    other_news: itemsByCategory(sections, 'other_news'),
    technical_intelligence: itemsByCategory(sections, 'technical_intelligence'),
    hyperlinks: hyperlinksIn(sections),
  }
}

export function textsOf(block: Block): string[] {
  if (block.type === 'picture') return []
  if (block.type === 'table' && block.isTiles)
    return [
      tilesOf(block)
        .map(({ figure, label }) => `${plainText(figure)} ${plainText(label)}`)
        .join(' | '),
    ]
  if (block.type === 'table') return block.rows.map((cells) => cells.map(plainText).filter(Boolean).join(' | '))
  if (block.type !== 'list') return [plainText(block.spans)]
  return block.items.map(({ spans, sublist }) => [plainText(spans), ...(sublist ? textsOf(sublist) : [])].join('\n'))
}

function itemsOf(blocks: Block[]): string[] {
  const items: string[][] = []
  for (const [at, role] of rolesOf(blocks).entries()) {
    const texts = blocks.slice(at, at + 1).flatMap(textsOf)
    if (role === 'goes on') items.at(-1)?.push(...texts)
    else if (role === 'items') for (const text of texts) items.push([text])
  }
  return items.map((lines) => lines.join('\n'))
}

function itemsByCategory(sections: Section[], kind: SectionKind): Record<string, string[]> {
  const categories = new Map<string, string[]>()
  for (const section of sections.filter((section) => section.kind === kind)) {
    const sectionName = plainText(section.title ?? [])
    for (const { title, blocks } of section.groups) {
      const name = title ? plainText(title) : categoryIn(sectionName)
      const items = itemsOf(blocks)
      if (items.length > 0) categories.set(name, [...(categories.get(name) ?? []), ...items])
    }
  }
  return Object.fromEntries(categories)
}

/** Items with no heading of their own may have one in the section's, as in "Other News: Policy". */
function categoryIn(sectionName: string): string {
  if (isTechnicalTopic(sectionName)) return sectionName
  const [, before = '', after = ''] = /^(.+?)(?::| [–—|-]) (\p{Lu}\P{N}{1,30})$/u.exec(sectionName) ?? []
  return isSectionName(before) ? after : 'General'
}

function hyperlinksIn(sections: Section[]): Record<string, string> {
  const links: { text: string; href: string }[] = []
  for (const spans of passagesIn(sections)) {
    for (const [at, { text, href }] of spans.entries()) {
      const last = links.at(-1)
      if (href && last && spans[at - 1]?.href === href) last.text += text
      else if (href) links.push({ text, href })
    }
  }

  const named = new Map<string, string>()
  const targetsByText = new Map<string, Set<string>>()
  for (const { text, href } of links) {
    const words = text.trim()
    const targets = targetsByText.get(words) ?? new Set()
    if (targets.has(href) || href === cveRecord(words)) continue
    targetsByText.set(words, targets.add(href))
    let count = targets.size
    while (named.has(count > 1 ? `${words} (${count})` : words)) count++
    named.set(count > 1 ? `${words} (${count})` : words, href)
  }
  return Object.fromEntries(named)
}
