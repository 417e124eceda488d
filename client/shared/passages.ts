import type { Block, List, Section, Span } from './briefing.ts'

/** The titles above a passage: its section's and its group's. */
type Headings = (Span[] | null)[]
type Change = (spans: Span[]) => Span[]

/** Every title, paragraph, list item and table cell, in order. */
export function passagesIn(sections: Section[]): Span[][] {
  const inList = ({ items }: List): Span[][] =>
    items.flatMap(({ spans, sublist }) => [spans, ...(sublist ? inList(sublist) : [])])
  const inBlock = (block: Block): Span[][] => {
    if (block.type === 'table') return [...(block.header ?? []), ...block.rows.flat()]
    return block.type === 'list' ? inList(block) : block.type === 'picture' ? [] : [block.spans]
  }
  return sections.flatMap(({ title, groups }) => [
    title ?? [],
    ...groups.flatMap((group) => [group.title ?? [], ...group.blocks.flatMap(inBlock)]),
  ])
}

/** A copy with every title, paragraph, list item and table cell changed. */
export function mapPassages(sections: Section[], change: (spans: Span[], headings: Headings) => Span[]): Section[] {
  return sections.map((section) => ({
    ...section,
    title: section.title && change(section.title, []),
    groups: section.groups.map((group) => ({
      ...group,
      title: group.title && change(group.title, []),
      blocks: group.blocks.map((block) => mapBlock(block, (spans) => change(spans, [section.title, group.title]))),
    })),
  }))
}

function mapBlock(block: Block, change: Change): Block {
  if (block.type === 'picture') return block
  if (block.type === 'list') return mapList(block, change)
  if (block.type !== 'table') return { ...block, spans: change(block.spans) }
  return { ...block, header: block.header?.map(change) ?? null, rows: block.rows.map((cells) => cells.map(change)) }
}

function mapList(list: List, change: Change): List {
  const items = list.items.map((item) => ({
    ...item,
    spans: change(item.spans),
    ...(item.sublist && { sublist: mapList(item.sublist, change) }),
  }))
  return { ...list, items }
}
