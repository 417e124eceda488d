import { type Block, type List, plainText, type Span, type Table } from '../../../../client/shared/briefing.ts'
import { dateAlone } from '../../../documents/dated.ts'
import { indicatorHeading, isSourceLine } from '../../../documents/labels.ts'
import { isOnlyLink, wordCount } from '../../../documents/runs.ts'
import { isRemark } from './vocabulary.ts'

/** A block holds items, goes on with the item above it, or only introduces or annotates others. */
type Role = 'items' | 'goes on' | 'none'

const longestLabel = 5

/** What each of a category's blocks is to its plain list of items. */
export function rolesOf(blocks: Block[]): Role[] {
  const hasLeadIns = hasLeadIn(blocks[0]) && blocks.filter(hasLeadIn).length > 1
  const opensWithLink = isLink(blocks[0])
  const opensWithDate = isDate(blocks[0])
  let hasItem = false
  let isUnderHeading = false

  return blocks.map((block, at): Role => {
    const [previous, next] = [blocks[at - 1], blocks[at + 1]]
    const headsItems = (next?.type === 'list' || next?.type === 'table') && !isItemTitle(block, next)
    if (block.type === 'subheading') isUnderHeading = !headsItems
    else if (isUnderHeading) return 'goes on'
    if (block.type === 'picture' || (block.type === 'subheading' && headsItems)) return 'none'

    if (block.type === 'paragraph') {
      const text = plainText(block.spans)
      if (isCaption(block.spans, [previous, next]) || (headsItems && text.endsWith(':'))) return 'none'
      if (at === 0 && headsItems && block.spans.every(({ italic }) => italic)) return 'none'
      if (isDate(block) && blocks.length > 1) return hasItem && !opensWithDate ? 'goes on' : 'none'
      // A link on a line of its own is an item's title if the first item has one, and otherwise its source.
      const isBesideLink = opensWithLink ? isLink(previous) && !isLink(block) : isLink(block)
      const isSource = isSourceLine(text) && previous?.type !== 'paragraph'
      const isMore = hasLeadIns && !hasLeadIn(block) && previous?.type === 'paragraph'
      if (hasItem && (isBesideLink || isSource || isMore || isRemark(text) || isListingFor(previous, block)))
        return 'goes on'
    }
    hasItem = true
    return 'items'
  })
}

/** The bullets under a heading that names one flaw, or reads as a headline, are facts about it. */
function isItemTitle(block: Block, next: List | Table): boolean {
  const text = block.type === 'subheading' ? plainText(block.spans) : ''
  if (next.type === 'table') return !next.header && /^CVE-\d/i.test(text)
  if (text.endsWith(':') || indicatorHeading.test(text) || next.items[0]?.spans[0]?.code) return false
  return /\bCVE-\d/i.test(text) || wordCount(text) > longestLabel
}

/** Lines of code that the paragraph above announces. */
function isListingFor(above: Block | undefined, { spans }: { spans: Span[] }): boolean {
  const isAnnounced = above?.type === 'paragraph' && plainText(above.spans).endsWith(':')
  return isAnnounced && plainText(spans).includes('\n') && spans.every(({ code }) => code)
}

/** A linked CVE id is an item, not a title or a source. */
function isLink(block: Block | undefined): boolean {
  return block?.type === 'paragraph' && isOnlyLink(block.spans) && !/^CVE-/i.test(plainText(block.spans))
}

function isDate(block: Block | undefined): boolean {
  return block?.type === 'paragraph' && dateAlone(plainText(block.spans)) !== null
}

function hasLeadIn(block: Block | undefined): boolean {
  return block?.type === 'paragraph' && block.spans[0]?.bold === true && block.spans.some(({ bold }) => !bold)
}

function isCaption(spans: Span[], neighbours: (Block | undefined)[]): boolean {
  const isBesideFigure = neighbours.some((block) => block?.type === 'table' || block?.type === 'picture')
  const text = plainText(spans)
  if (/^(figure|fig\.|table) \d+/i.test(text)) return true
  return isBesideFigure && (/^(notes?|key|legend):/i.test(text) || spans.every(({ italic }) => italic))
}
