import { mailto } from '../../components/sales-links.tsx'
import { plainText, type Span } from '../../shared/briefing.ts'
import type { SiteFacts } from '../../shared/page-data.ts'
import type { PostBlock } from '../../shared/post.ts'

const marks = /(\{email\}|\{phone\}|\bcipher[_:][a-z-]+)/

/** Fills in the contact details, and sets the names of cookies and storage keys as code. */
export function typeset(content: PostBlock[], { salesEmail, salesPhone }: SiteFacts): PostBlock[] {
  const toSpan = (text: string): Span => {
    if (text === '{email}') return { text: salesEmail, href: mailto(salesEmail) }
    return text === '{phone}' ? { text: salesPhone } : { text, code: marks.test(text) }
  }
  const toSpans = (text: string): Span[] => text.split(marks).filter(Boolean).map(toSpan)

  return content.map((block) => {
    if (block.type === 'paragraph') {
      const spans = toSpans(block.content)
      return { ...block, content: plainText(spans), spans }
    }
    if (block.type !== 'list') return block
    const items = block.items.map((text) => ({ spans: toSpans(text) }))
    return {
      ...block,
      items: items.map(({ spans }) => plainText(spans)),
      rich: { type: 'list', ordered: false, items },
    }
  })
}
