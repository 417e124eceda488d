import type { Block, Group, Section } from '../../../../client/shared/briefing.ts'
import { viewOf } from '../layout/view.ts'
import { keepItems } from './items.ts'
import { withoutEmptied, withSection } from './placement.ts'
import type { TextFormatter } from './text-formatter.ts'

type Kind = 'other_news' | 'technical_intelligence'

/** One of the groups that the plain view shows under a name. */
interface Part {
  group: Group
  items: string[]
}

export function withCategories(
  original: Section[],
  kind: Kind,
  categories: Record<string, string[]>,
  formatter: TextFormatter,
): Section[] {
  const sections = withSection(original, kind)
  const wanted = new Map(Object.entries(categories).map(([name, items]) => [name, items.filter((text) => text.trim())]))
  const listOf = (items: string[]): Block => ({
    type: 'list',
    ordered: false,
    items: items.map((text) => ({ spans: formatter.format(text, kind === 'technical_intelligence') })),
  })

  const known = partsByName(sections, kind)
  const changes = new Map([...known].flatMap(([name, parts]) => revise(parts, wanted.get(name) ?? [], listOf)))
  const added = [...wanted]
    .filter(([name, items]) => !known.has(name) && items.length > 0)
    .map(([name, items]) => ({ title: formatter.format(name), date: null, blocks: [listOf(items)] }))

  const last = sections.findLast((section) => section.kind === kind)
  const revised = sections.map((section) => ({
    ...section,
    groups: [...section.groups.flatMap((group) => changes.get(group) ?? [group]), ...(section === last ? added : [])],
  }))
  return withoutEmptied(revised, kind)
}

function partsByName(sections: Section[], kind: Kind): Map<string, Part[]> {
  const parts = new Map<string, Part[]>()
  for (const section of sections) {
    for (const group of section.groups) {
      for (const [name, items] of Object.entries(viewOf([{ ...section, groups: [group] }])[kind])) {
        parts.set(name, [...(parts.get(name) ?? []), { group, items }])
      }
    }
  }
  return parts
}

/**
 * What becomes of each group of a category. Items that are dropped, or added at the end, leave the rest as it was
 * laid out. From the first other change on, the items are a plain list.
 */
function revise(parts: Part[], wanted: string[], listOf: (items: string[]) => Block): [Group, Group[]][] {
  let next = 0
  const isNext = (item: string): boolean => {
    if (item !== wanted[next]) return !item.trim() && wanted.length > 0
    next++
    return true
  }
  return parts.map(({ group, items }, at) => {
    const keep = items.map(isNext)
    const rest = at === parts.length - 1 ? wanted.slice(next) : []
    if (!keep.includes(true) && rest.length === 0) return [group, []]
    const blocks = [...keepItems(group.blocks, items, keep), ...(rest.length > 0 ? [listOf(rest)] : [])]
    return [group, [{ ...group, blocks }]]
  })
}
