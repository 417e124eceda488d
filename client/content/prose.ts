import type { PostBlock } from '../shared/post.ts'

/** Lets long copy be wrapped in the source: any run of white space becomes one space. */
export function unwrap(text: string): string {
  return text.replace(/\s+/g, ' ').trim()
}

export function paragraph(text: string): PostBlock {
  return { type: 'paragraph', content: unwrap(text) }
}

export function heading(text: string): PostBlock {
  return { type: 'heading', content: unwrap(text) }
}

export function subheading(text: string): PostBlock {
  return { type: 'subheading', content: unwrap(text) }
}

export function quote(text: string): PostBlock {
  return { type: 'quote', content: unwrap(text) }
}

export function list(...items: string[]): PostBlock {
  return { type: 'list', items: items.map(unwrap) }
}
