import type { Block, Group, List } from '../../../shared/briefing.ts'

export const blankParagraph: Block = { type: 'paragraph', spans: [] }
export const blankList: List = { type: 'list', ordered: false, items: [{ spans: [] }] }

export const blankBlocks: Record<string, Block> = {
  paragraph: blankParagraph,
  list: blankList,
  table: { type: 'table', header: [[], []], rows: [[[], []]] },
}

/** A story, a category or a subheading, numbered if the one above it is. */
export function blankGroup(isCategory: boolean, above?: Group): Group {
  return { title: [], number: above?.number, date: null, blocks: [isCategory ? blankList : blankParagraph] }
}
