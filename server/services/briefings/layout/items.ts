import { type Block, plainText, type Span } from '../../../../client/shared/briefing.ts'
import { isOnlyLink } from './runs.ts'
import { isSourceLine } from './vocabulary.ts'

/** A block holds items, goes on with the item above it, or only introduces or annotates others. */
type Role = 'items' | 'goes on' | 'none'

/** What each of a category's blocks is to its plain list of items. */
export function rolesOf(blocks: Block[]): Role[] {
  const hasLeadIns = hasLeadIn(blocks[0]) && blocks.filter(hasLeadIn).length > 1
  const opensWithLink = isLink(blocks[0])
  let hasItem = false
  let isUnderHeading = false

  return blocks.map((block, at): Role => {
    const [previous, next] = [blocks[at - 1], blocks[at + 1]]
    const headsItems = next?.type === 'list' || next?.type === 'table'
    if (block.type === 'subheading') isUnderHeading = !headsItems
    else if (isUnderHeading) return 'goes on'
    if (block.type === 'picture' || (block.type === 'subheading' && headsItems)) return 'none'

    if (block.type === 'paragraph') {
      const text = plainText(block.spans)
      if (isCaption(block.spans, [previous, next]) || (headsItems && text.endsWith(':'))) return 'none'
      // A link on a line of its own is an item's title if the first item has one, and otherwise its source.
      const isBesideLink = opensWithLink ? isLink(previous) && !isLink(block) : isLink(block)
      const isSource = isSourceLine(text) && previous?.type !== 'paragraph'
      const isMore = hasLeadIns && !hasLeadIn(block) && previous?.type === 'paragraph'
      if (hasItem && (isBesideLink || isSource || isMore)) return 'goes on'
    }
    hasItem = true
    return 'items'
  })
}

/** A linked CVE id is an item, not a title or a source. */
function isLink(block: Block | undefined): boolean {
  return block?.type === 'paragraph' && isOnlyLink(block.spans) && !/^CVE-/i.test(plainText(block.spans))
}

function hasLeadIn(block: Block | undefined): boolean {
  return block?.type === 'paragraph' && block.spans[0]?.bold === true && block.spans.some(({ bold }) => !bold)
}

function isCaption(spans: Span[], neighbours: (Block | undefined)[]): boolean {
  const isBesideFigure = neighbours.some((block) => block?.type === 'table' || block?.type === 'picture')
  return /^(figure|fig\.|table) \d+/i.test(plainText(spans)) || (isBesideFigure && spans.every(({ italic }) => italic))
}
