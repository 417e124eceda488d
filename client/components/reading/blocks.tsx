import type { ReactNode } from 'react'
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
      return (
        <h2 id={block.id} tabIndex={-1}>
          {block.content}
        </h2>
      )
    case 'subheading':
      return (
        <h3 id={block.id} tabIndex={-1}>
          {block.content}
        </h3>
      )
    case 'quote':
      return <blockquote>{block.content}</blockquote>
    case 'list':
      return (
        <ul>
          {[...block.items.entries()].map(([place, item]) => (
            <li key={place}>{item}</li>
          ))}
        </ul>
      )
    case 'paragraph':
      return <p>{block.content}</p>
  }
}
