import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Plugin } from 'vite'
import { company } from '../../client/content/company.ts'
import { builtInPosts } from '../../client/content/posts/built-in-posts.ts'
import { iconSvg } from '../../server/http/pages/artwork/icon.ts'
import { drawShareImage, type ShareFonts, toPng } from '../../server/http/pages/artwork/share-image.tsx'

/** Draws the icons and the share images into the browser's build. */
export function brandImages(): Plugin {
  return {
    name: 'cipher:brand-images',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    async generateBundle() {
      const fonts = readFonts()
      const images = {
        '/favicon.svg': iconSvg(),
        '/apple-touch-icon.png': toPng(iconSvg({ isSquare: true })),
        [company.shareImage]: drawShareImage(
          { title: company.tagline, category: 'Cybersecurity consulting', seed: 4 },
          fonts,
        ),
        ...Object.fromEntries(
          builtInPosts.map(({ id, slug, title, category }) => [
            `/images/posts/${slug}.png`,
            drawShareImage({ title, category, seed: Number(id) }, fonts),
          ]),
        ),
      }
      for (const [path, image] of Object.entries(images)) {
        this.emitFile({ type: 'asset', fileName: path.slice(1), source: await image })
      }
    },
  }
}

function readFonts(): ShareFonts {
  const { resolve } = createRequire(import.meta.url)
  const read = (weight: number): Buffer =>
    readFileSync(resolve(`@fontsource/inter/files/inter-latin-${weight}-normal.woff`))
  return { medium: read(500), semibold: read(600) }
}
