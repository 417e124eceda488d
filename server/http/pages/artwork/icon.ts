import { logoMark } from '../../../../client/shared/logo.ts'
import { palette } from '../../../../client/shared/theme.ts'

/** The logo's mark on a dark tile. A home screen rounds the corners itself, and wants a square. */
export function iconSvg({ isSquare = false }: { isSquare?: boolean } = {}): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="180" height="180" viewBox="-21 -21 42 42" fill="none" stroke-width="${logoMark.strokeWidth}">
<rect x="-21" y="-21" width="42" height="42" rx="${isSquare ? 0 : 9}" fill="${palette.ink}"/>
<path d="${logoMark.rings}" stroke="${palette.text}"/><path d="${logoMark.key}" stroke="${palette.accent}"/></svg>`
}
