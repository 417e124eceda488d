import { defaultCategory } from '../../../../client/content/blog.ts'
import type { PostSummary } from '../../../../client/shared/post.ts'
import { oneAtATime } from '../../../one-at-a-time.ts'
import { type Packed, packAsIs } from '../packed.ts'
import type { Artist } from './in-artist.ts'

/** Draws each post's image when it is first asked for, and again only when its words have changed. */
export function postShareImages(artist: Artist): (post: PostSummary) => Promise<Packed> {
  const drawn = new Map<string, { words: string; image: Packed }>()
  const inTurn = oneAtATime()

  return ({ id, title, category }) =>
    inTurn(async () => {
      const words = `${title}\n${category}`
      const kept = drawn.get(id)
      if (kept?.words === words) return kept.image

      const png = await artist.draw({ title, category: category || defaultCategory, seed: Number(id) })
      const image = packAsIs('image/png', png)
      drawn.set(id, { words, image })
      return image
    })
}
