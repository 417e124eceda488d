import { type Block, plainText, type Span } from '../../../client/shared/briefing.ts'
import { type PostBlock, plainItems, type TextBlock } from '../../../client/shared/post.ts'
import { blocksOf, codeOf, headingSpans } from '../../documents/blocks.ts'
import { indicatorHeading } from '../../documents/labels.ts'
import { isLine, type Piece } from '../../documents/lines.ts'
import { headingDepths } from '../../documents/nesting.ts'
import type { Outline } from '../../documents/outline.ts'
import { spansOf } from '../../documents/spans.ts'

/** A post has two levels of heading, and ends with its notes. */
export function postBlocksOf({ pieces, notes, warnings, indicators }: Outline, keepsBoldHeadings = false): PostBlock[] {
  const depths = headingDepths(pieces, true)
  const setting = { warnings, indicators, isIndicatorList: false }
  const stretches: PostBlock[][] = []
  let above: string[] = []
  let prose: Piece[] = []
  const endProse = (): void => {
    stretches.push(blocksOf(prose, setting).map(asPostBlock))
    prose = []
  }

  for (const piece of pieces) {
    const depth = depths.get(piece)
    if (!isLine(piece) || (depth === undefined && piece.role !== 'code' && (piece.role !== 'quote' || piece.list))) {
      prose.push(piece)
      continue
    }
    endProse()
    if (depth !== undefined) {
      above = [...above.slice(0, depth), piece.text]
      stretches.push([textBlock(depth > 0 ? 'subheading' : 'heading', headingSpans(piece, setting, keepsBoldHeadings))])
      setting.isIndicatorList = indicatorHeading.test(above.join(' '))
    } else if (piece.role === 'code') stretches.push([{ type: 'code', content: codeOf(piece, setting) }])
    else stretches.push([textBlock('quote', spansOf(piece.runs, setting))])
  }
  endProse()
  if (notes.length > 0) {
    stretches.push([{ type: 'heading', content: 'Notes' }], blocksOf(notes, { warnings, indicators }).map(asPostBlock))
  }
  return stretches.flat()
}

function isPlain(spans: Span[]): boolean {
  return spans.every(({ bold, italic, code, href }) => !(bold || italic || code || href))
}

function textBlock(type: TextBlock['type'], spans: Span[]): TextBlock {
  return { type, content: plainText(spans), ...(!isPlain(spans) && { spans }) }
}

function asPostBlock(block: Block): PostBlock {
  if (block.type !== 'list') return 'spans' in block ? textBlock(block.type, block.spans) : block
  const isRich = block.ordered || block.items.some(({ spans, sublist }) => sublist || !isPlain(spans))
  return { type: 'list', items: plainItems(block), ...(isRich && { rich: block }) }
}
