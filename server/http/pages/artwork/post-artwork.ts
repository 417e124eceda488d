import { palette, serviceColours } from '../../../../client/shared/theme.ts'
import { motifs, type Random } from './motifs.ts'

const colours = [...Object.values(serviceColours), palette.accent]

/** Colours and motifs cycle at different rates, so the same pair comes back only after 36 posts. */
export function artworkColour(seed: number): string {
  return colours[(seed + Math.floor((seed + 3) / motifs.length)) % colours.length] ?? palette.accent
}

/** SVG elements that cover 1200 by 800 around the origin. The same seed always draws the same picture. */
export function artworkShapes(seed: number): string {
  const { faint = '', strong = '', solid = '' } = motifs[seed % motifs.length]?.(seeded(seed)) ?? {}
  const colour = artworkColour(seed)
  return `<radialGradient id="glow"><stop stop-color="${colour}" stop-opacity=".2"/><stop offset="1" stop-color="${colour}" stop-opacity="0"/></radialGradient>
<rect x="-600" y="-400" width="1200" height="800" fill="${palette.surface}"/><circle r="560" fill="url(#glow)"/>
<g fill="none" stroke="${colour}" stroke-linejoin="round"><path d="${faint}" stroke-width="2" opacity=".3"/>
<path d="${strong}" stroke-width="4"/></g><path d="${solid}" fill="${colour}"/>`
}

export function artworkSvg(seed: number): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-600 -400 1200 800">${artworkShapes(seed)}</svg>`
}

/** Park and Miller's generator. */
function seeded(seed: number): Random {
  let state = (seed * 7919 + 104_729) % 2_147_483_647
  return () => {
    state = (state * 48_271) % 2_147_483_647
    return state / 2_147_483_647
  }
}
