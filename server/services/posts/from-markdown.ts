import type { PostBlock } from '../../../client/shared/post.ts'
import type { Site } from '../../documents/markdown/inlines.ts'
import { markdownOutline } from '../../documents/markdown/read.ts'
import { postBlocksOf } from './from-outline.ts'

export interface MarkdownPost {
  /** A picture's name is still its address as it was typed. */
  blocks: PostBlock[]
  warnings: string[]
}

/** Runs in the document worker. */
export async function readMarkdownPost({ text, site }: { text: string; site: Site }): Promise<MarkdownPost> {
  const outline = markdownOutline(text, site)
  return { blocks: postBlocksOf(outline, true), warnings: [...outline.warnings] }
}
