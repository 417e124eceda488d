import type { Plugin } from 'vite'
import { company } from '../../client/content/company.ts'
import { iconSvg } from '../../server/http/pages/artwork/icon.ts'
import { drawShareImage, toPng } from '../../server/http/pages/artwork/share-image.tsx'

/** Draws the icons and the site's own share image into the browser's build. */
export function brandImages(): Plugin {
  return {
    name: 'cipher:brand-images',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    async generateBundle() {
      const images = {
        '/favicon.svg': iconSvg(),
        '/apple-touch-icon.png': toPng(iconSvg({ isSquare: true })),
        [company.shareImage]: drawShareImage({ title: company.tagline, category: 'Cybersecurity consulting', seed: 4 }),
      }
      for (const [path, image] of Object.entries(images)) {
        this.emitFile({ type: 'asset', fileName: path.slice(1), source: await image })
      }
    },
  }
}
