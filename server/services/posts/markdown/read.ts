import type { Token, Tokens } from 'marked'
import type { List, ListItem, Span } from '../../../../client/shared/briefing.ts'
import type { PostBlock, TextBlock } from '../../../../client/shared/post.ts'
import { spansOf } from '../../briefings/layout/spans.ts'
import { isAmongIndicators, listBlock, textBlock } from '../blocks.ts'
import { type Inline, inlinesOf, isPicture, isSpan, type Setting } from './inlines.ts'
import { known } from './tokens.ts'

interface Place extends Setting {
  /** The highest level of heading in the post. Any lower is a subheading. */
  topDepth: number
  isIndicatorList: boolean
}

const deepestList = 8

export function readBlocks(tokens: Token[], setting: Setting): PostBlock[] {
  const depths = known(tokens).flatMap((token) => (token.type === 'heading' ? token.depth : []))
  const place = { ...setting, topDepth: Math.min(...new Set(depths)), isIndicatorList: false }
  const blocks: PostBlock[] = []
  for (const token of tokens) {
    blocks.push(...blocksOf([token], place))
    if (token.type === 'heading') place.isIndicatorList = isAmongIndicators(blocks)
  }
  return blocks
}

function blocksOf(tokens: Token[], place: Place, prose: TextBlock['type'] = 'paragraph'): PostBlock[] {
  return known(tokens).flatMap((token): PostBlock[] => {
    switch (token.type) {
      case 'heading':
        return textBlocks(
          token.depth > place.topDepth ? 'subheading' : 'heading',
          inlinesOf(token.tokens, place),
          place,
        )
      case 'paragraph':
      case 'text':
        return textBlocks(prose, inlinesOf(token.tokens ?? [token], place), place)
      case 'html':
        return textBlocks(prose, inlinesOf([token], place), place)
      case 'blockquote':
        return blocksOf(token.tokens, place, 'quote')
      case 'code':
        return token.text.trim() ? [{ type: 'code', content: token.text }] : []
      case 'list':
        return listBlocks(token, place)
      case 'table':
        return tableBlocks(token, place)
      default:
        return []
    }
  })
}

/** A picture is a block of its own, so it parts the text around it. */
function textBlocks(type: TextBlock['type'], inlines: Inline[], place: Place): PostBlock[] {
  const blocks: PostBlock[] = []
  let runs: Span[] = []
  for (const inline of [...inlines, null]) {
    if (inline && isSpan(inline)) {
      runs.push(inline)
      continue
    }
    const spans = spansOf(runs, place)
    if (spans.length > 0) blocks.push(textBlock(type, spans))
    if (inline) blocks.push(inline)
    runs = []
  }
  return blocks
}

/** An item holds only text and a sublist. Whatever else is in it interrupts the list, whose numbers then go on. */
function listBlocks(token: Tokens.List, place: Place): PostBlock[] {
  const blocks: PostBlock[] = []
  let open: List | null = null
  for (const [index, source] of token.items.entries()) {
    const after: PostBlock[] = []
    open ??= emptyList(token, index)
    open.items.push(itemOf(source, place, after, 1))
    if (after.length === 0 && index < token.items.length - 1) continue
    blocks.push(listBlock(open), ...after)
    open = null
  }
  return blocks
}

function emptyList({ ordered, start }: Tokens.List, skipped: number): List {
  const first = Number(start) + skipped
  return { type: 'list', ordered, ...(ordered && first !== 1 && { start: first }), items: [] }
}

/** What does not fit in the item is added to `after`. */
function itemOf({ tokens }: Tokens.ListItem, place: Place, after: PostBlock[], depth: number): ListItem {
  const runs: Span[] = []
  let sublist: List | undefined
  for (const token of known(tokens)) {
    const fits = after.length === 0 && !sublist
    if (fits && (token.type === 'checkbox' || token.type === 'text' || token.type === 'paragraph')) {
      const inlines = inlinesOf(token.type === 'paragraph' ? token.tokens : [token], place)
      runs.push(...inlines.filter(isSpan), { text: token.type === 'checkbox' ? '' : '\n' })
      after.push(...inlines.filter(isPicture))
    } else if (fits && token.type === 'list' && depth < deepestList && token.items.slice(0, -1).every(isOnlyText)) {
      sublist = { ...emptyList(token, 0), items: token.items.map((item) => itemOf(item, place, after, depth + 1)) }
    } else after.push(...blocksOf([token], place))
  }
  return { spans: spansOf(runs, place), ...(sublist && { sublist }) }
}

function isOnlyText({ tokens }: Tokens.ListItem): boolean {
  return known(tokens).every((token) =>
    token.type === 'list' ? token.items.every(isOnlyText) : /^(checkbox|text|paragraph|space)$/.test(token.type),
  )
}

function tableBlocks({ header, rows }: Tokens.Table, place: Place): PostBlock[] {
  const inlines = [header, ...rows].map((row) => row.map(({ tokens }) => inlinesOf(tokens, place)))
  const [head = [], ...body] = inlines.map((row) => row.map((cell) => spansOf(cell.filter(isSpan), place)))
  // Markdown has no table without a header, so a blank one stands for none.
  const hasHeader = head.some((cell) => cell.length > 0)
  return [{ type: 'table', header: hasHeader ? head : null, rows: body }, ...inlines.flat(2).filter(isPicture)]
}
