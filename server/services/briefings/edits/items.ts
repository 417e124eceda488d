import type { Block } from '../../../../client/shared/briefing.ts'
import { textsOf } from '../layout/view.ts'

/**
 * Takes items of the plain view out of the blocks that they were made from. `keep` says, for each item, whether it
 * stays. An item is a paragraph, a bullet or a table row, or several of them joined by line breaks.
 */
export function keepItems(blocks: Block[], items: string[], keep: boolean[]): Block[] {
  let item = 0
  let matched = 0
  /** Whether the next text stays, or null if it is part of no item. */
  const stays = (text: string): boolean | null => {
    const rest = items[item]?.slice(matched)
    if (rest === undefined || (rest !== text && !rest.startsWith(`${text}\n`))) return null
    const verdict = keep[item] ?? true
    matched = rest === text ? 0 : matched + text.length + 1
    if (rest === text) item++
    return verdict
  }
  const verdicts = blocks.map((block) => textsOf(block).map(stays))
  const holdsItems = verdicts.map((texts) => texts.some((verdict) => verdict !== null))
  const isGone = (at: number): boolean => verdicts[at]?.every((verdict) => verdict === false) ?? false

  return blocks.flatMap((block, at): Block[] => {
    if (!holdsItems[at]) {
      // Words that introduce a list go with it. A picture or a caption goes with what it follows.
      const next = blocks[at + 1]?.type
      const isLeadIn = block.type !== 'picture' && (next === 'list' || next === 'table')
      const owner = isLeadIn ? at + 1 : holdsItems.lastIndexOf(true, at)
      return isGone(owner) ? [] : [block]
    }
    const isKept = (_: unknown, index: number): boolean => verdicts[at]?.[index] !== false
    if (isGone(at)) return []
    if (block.type === 'list') return [{ ...block, items: block.items.filter(isKept) }]
    return [block.type === 'table' ? { ...block, rows: block.rows.filter(isKept) } : block]
  })
}
