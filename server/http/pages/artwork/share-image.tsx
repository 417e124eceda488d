import { renderAsync } from '@resvg/resvg-js'
import satori from 'satori'
import { blog } from '../../../../client/content/blog.ts'
import { company } from '../../../../client/content/company.ts'
import { palette } from '../../../../client/shared/theme.ts'
import { iconSvg } from './icon.ts'
import { artworkColour, artworkShapes } from './post-artwork.ts'
import { drawable, shareFonts } from './share-fonts.ts'

export interface ShareCard {
  title: string
  category: string
  /** Chooses the artwork. A post's is its id. */
  seed: number
}

const size = { width: 1200, height: 630 }

export async function drawShareImage({ seed, ...card }: ShareCard): Promise<Buffer> {
  const title = drawable(card.title, blog.headline)
  const category = drawable(card.category, blog.title)
  const fontSize = title.length < 40 ? 84 : title.length < 90 ? 54 : 42
  const words = await satori(
    <div
      style={{
        display: 'flex',
        flexDirection: 'column',
        boxSizing: 'border-box',
        width: 700,
        height: size.height,
        padding: 64,
        color: palette.text,
      }}
    >
      <div
        style={{ display: 'flex', alignItems: 'center', paddingLeft: 58, height: 56, fontSize: 36, fontWeight: 600 }}
      >
        {company.name}
      </div>
      <div style={{ marginTop: 'auto', fontSize: 20, letterSpacing: 3, color: artworkColour(seed) }}>
        {category.toUpperCase()}
      </div>
      <div
        style={{
          display: 'block',
          marginTop: 20,
          fontSize,
          lineHeight: 1.1,
          letterSpacing: -fontSize / 28,
          lineClamp: 6,
          wordBreak: 'break-word',
        }}
      >
        {title}
      </div>
    </div>,
    { ...size, fonts: shareFonts },
  )
  return toPng(`<svg xmlns="http://www.w3.org/2000/svg" width="${size.width}" height="${size.height}">
<rect width="100%" height="100%" fill="${palette.ink}"/>
<svg x="700" width="500" height="630" viewBox="-310 -390 620 780">${artworkShapes(seed)}</svg>
<g transform="translate(56 64) scale(.31)">${iconSvg()}</g>${words}</svg>`)
}

export async function toPng(svg: string): Promise<Buffer> {
  return (await renderAsync(svg, { font: { loadSystemFonts: false } })).asPng()
}
