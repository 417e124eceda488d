import type { Post } from '../../../client/shared/post.ts'
import type { Context } from '../../context.ts'
import { artworkSvg } from './artwork/post-artwork.ts'
import { builtAssetTags } from './manifest.ts'
import { pageSource, siteFacts } from './page-source.ts'

/** A post's public page as it would be, without scripts. */
export async function renderPostPreview(context: Context, post: Post): Promise<string> {
  const { renderPage } = await import('./render.tsx')
  const allTags = builtAssetTags(context.installation.clientDir)
  const { html } = await renderPage({
    url: `/blog/${post.slug}`,
    facts: siteFacts(context),
    source: { ...pageSource(context), post: async () => post },
    assetTags: (entry) => (allTags(entry).match(/<link rel="stylesheet"[^>]*>/g) ?? []).join(''),
  })
  // The site serves artwork only for what is published.
  const artwork = `data:image/svg+xml,${encodeURIComponent(artworkSvg(Number(post.id)))}`
  return html.replaceAll(`="/images/posts/${post.slug}.svg"`, `="${artwork}"`)
}
