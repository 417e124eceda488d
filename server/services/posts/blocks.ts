import { type List, plainText, type Span } from '../../../client/shared/briefing.ts'
import { type ListBlock, type PostBlock, plainItems, type TextBlock, textsOf } from '../../../client/shared/post.ts'
import { indicatorHeading } from '../briefings/layout/categories.ts'

function isPlain(spans: Span[]): boolean {
  return spans.every(({ bold, italic, code, href }) => !(bold || italic || code || href))
}

export function textBlock(type: TextBlock['type'], spans: Span[]): TextBlock {
  return { type, content: plainText(spans), ...(!isPlain(spans) && { spans }) }
}

export function listBlock(list: List): ListBlock {
  const isRich = list.ordered || list.items.some(({ spans, sublist }) => sublist || !isPlain(spans))
  return { type: 'list', items: plainItems(list), ...(isRich && { rich: list }) }
}

/** A link to the site itself is stored as a path, so that it follows the site to another address. */
export function packBlocks(content: PostBlock[], baseUrl: string): string {
  return JSON.stringify(content, (key, value) =>
    key === 'href' && value?.startsWith(`${baseUrl}/`) ? value.slice(baseUrl.length) : value,
  )
}

export function unpackBlocks(json: string, baseUrl: string): PostBlock[] {
  return JSON.parse(json, (key, value) => (key === 'href' && value.startsWith('/') ? baseUrl + value : value))
}

/** Whether the text after these blocks lists indicators, where a bare address is more likely hostile than a source. */
export function isAmongIndicators(before: PostBlock[]): boolean {
  const top = before.findLastIndex(({ type }) => type === 'heading')
  const sub = before.findLastIndex(({ type }) => type === 'subheading')
  const headings = [before[top], sub > top ? before[sub] : undefined]
  return headings.some((block) => block && indicatorHeading.test(textsOf(block).join()))
}
