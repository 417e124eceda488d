import type { PostBlock } from '../../../client/shared/post.ts'

/** A link to the site itself is stored as a path, so that it follows the site to another address. */
export function packBlocks(content: PostBlock[], baseUrl: string): string {
  return JSON.stringify(content, (key, value) =>
    key === 'href' && value?.startsWith(`${baseUrl}/`) ? value.slice(baseUrl.length) : value,
  )
}

export function unpackBlocks(json: string, baseUrl: string): PostBlock[] {
  return JSON.parse(json, (key, value) => (key === 'href' && value.startsWith('/') ? baseUrl + value : value))
}
