import type { PostBlock, TextBlock } from '../../shared/post.ts'

/** A block with an id that is unique in its page. */
export type AnchoredBlock = PostBlock & { id: string }

export interface OutlineEntry {
  id: string
  label: string
  level: 1 | 2
}

export const introduction: OutlineEntry = { id: 'introduction', label: 'Introduction', level: 1 }

export function anchorBlocks(content: PostBlock[]): AnchoredBlock[] {
  const taken = new Set<string>()
  return content.map((block, index) => {
    const words = isHeading(block) ? block.content.toLowerCase().match(/[a-z\d]+/g) : null
    // The prefix keeps a heading such as "Main" clear of the page's own ids.
    const name = words ? `section-${words.join('-')}` : `block-${index}`
    const id = taken.has(name) ? `${name}--${index}` : name
    taken.add(id)
    return { ...block, id }
  })
}

export function outline(blocks: AnchoredBlock[]): OutlineEntry[] {
  const headings = blocks.flatMap((block): OutlineEntry[] =>
    isHeading(block) ? [{ id: block.id, label: block.content, level: block.type === 'heading' ? 1 : 2 }] : [],
  )
  return [introduction, ...headings]
}

function isHeading(block: PostBlock): block is TextBlock {
  return block.type === 'heading' || block.type === 'subheading'
}
