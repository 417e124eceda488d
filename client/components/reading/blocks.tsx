import type { ReactNode } from 'react'
import { directionOf } from '../../shared/direction.ts'
import { richList, richSpans } from '../../shared/post.ts'
import { CodeBlock, RichBlock, Spans } from './rich-text.tsx'
import type { AnchoredBlock } from './sections.ts'

export function Blocks({ blocks }: { blocks: AnchoredBlock[] }): ReactNode {
  return (
    <div className="prose">
      {blocks.map((block) => (
        <Block key={block.id} block={block} />
      ))}
    </div>
  )
}

function Block({ block }: { block: AnchoredBlock }): ReactNode {
  switch (block.type) {
    case 'heading':
    case 'subheading': {
      const Tag = block.type === 'heading' ? 'h2' : 'h3'
      return (
        <Tag id={block.id} tabIndex={-1} dir={directionOf(block.content)}>
          <Spans spans={richSpans(block)} />
        </Tag>
      )
    }
    case 'quote':
      return (
        <blockquote dir={directionOf(block.content)} className="whitespace-pre-line">
          <Spans spans={richSpans(block)} />
        </blockquote>
      )
    case 'code':
      return <CodeBlock text={block.content} />
    case 'paragraph':
      return <RichBlock block={{ type: 'paragraph', spans: richSpans(block) }} />
    case 'list':
      return <RichBlock block={richList(block)} />
    default:
      return <RichBlock block={block} />
  }
}
