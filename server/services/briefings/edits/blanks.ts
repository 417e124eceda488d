import { type Block, type List, plainText, type Section, type Span } from '../../../../client/shared/briefing.ts'

/** Leaves out what was added and never filled in, or was emptied: it would be mailed as a bare bullet or a gap. */
export function withoutBlanks(sections: Section[]): Section[] {
  return sections
    .map((section) => ({
      ...section,
      title: filled(section.title),
      groups: section.groups
        .map((group) => ({ ...group, title: filled(group.title), blocks: group.blocks.flatMap(filledBlock) }))
        .filter(({ title, date, blocks }) => title || date || blocks.length > 0),
    }))
    .filter(({ title, groups }) => title || groups.length > 0)
}

function filled(spans: Span[] | null): Span[] | null {
  return spans && plainText(spans).trim() ? spans : null
}

function filledBlock(block: Block): Block[] {
  if (block.type === 'picture') return [block]
  if (block.type === 'list') return filledList(block)
  if (block.type !== 'table') return filled(block.spans) ? [block] : []
  const header = block.header?.some(filled) ? block.header : null
  const rows = block.rows.filter((cells) => cells.some(filled))
  return header || rows.length > 0 ? [{ ...block, header, rows }] : []
}

function filledList(list: List): List[] {
  const items = list.items.flatMap(({ sublist, ...item }) => {
    const [below] = sublist ? filledList(sublist) : []
    return below ? [{ ...item, sublist: below }] : filled(item.spans) ? [item] : []
  })
  return items.length > 0 ? [{ ...list, items }] : []
}
