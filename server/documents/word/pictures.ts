import { imageMeta } from 'image-meta'
import { limits } from '../../../client/shared/limits.ts'
import { refusal } from '../refusals.ts'
import type { Archive } from './archive.ts'
import type { Part } from './parts.ts'

export interface PictureSource {
  content: Buffer
  extension: string
}

/** The share of a picture that is cut off at each side. */
export type Crop = Record<'left' | 'top' | 'right' | 'bottom', number>

const signatures = { png: '\x89PNG\r\n\x1a\n', jpg: '\xff\xd8\xff', gif: 'GIF8' }

/** Adds a part's pictures to `sources`, by their path. One that mail cannot carry is null. */
export async function readPictureSources(
  archive: Archive,
  { relationships }: Part,
  sources: Map<string, PictureSource | null>,
): Promise<void> {
  let room = [...sources.values()].reduce(
    (left, source) => left - (source?.content.length ?? 0),
    limits.wordPictureBytes,
  )
  for (const { kind, target, isExternal } of relationships.values()) {
    const size = archive.sizeOf(target)
    if (kind !== 'image' || isExternal || size === undefined || sources.has(target)) continue
    const isUnusable = /\.(emf|wmf|tiff?|bmp|svg)$/i.test(target) && size > room
    if (size > room && !isUnusable) throw refusal('tooManyPictures')
    const content = isUnusable ? null : await archive.read(target)
    const start = content?.toString('latin1', 0, 8) ?? ''
    const extension = Object.entries(signatures).find(([, signature]) => start.startsWith(signature))?.[0]
    sources.set(target, content && extension ? { content, extension } : null)
    if (extension) room -= size
  }
}

/** Draws only what Word shows, since the file still holds what was cut off. Null if that cannot be done safely. */
export async function cropPicture(
  source: PictureSource,
  crop: Crop,
  shownWidth: number,
): Promise<PictureSource | null> {
  const { Resvg } = await import('@resvg/resvg-js')
  try {
    const { width = 0, height = 0, orientation = 1 } = imageMeta(source.content)
    // Programs disagree about which side of a turned photograph is its left.
    if (width * height > limits.croppedPicturePixels || orientation > 1) return null
    const [x, y] = [Math.ceil(width * crop.left), Math.ceil(height * crop.top)]
    const [across, down] = [Math.floor(width * (1 - crop.right)) - x, Math.floor(height * (1 - crop.bottom)) - y]
    const address = `data:image/${source.extension.replace('jpg', 'jpeg')};base64,${source.content.toString('base64')}`
    const svg =
      `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="${x} ${y} ${across} ${down}">` +
      `<image width="${width}" height="${height}" href="${address}"/></svg>`
    // Twice the size that it is shown at is sharp on any screen.
    const fitTo = { mode: 'width', value: Math.min(across, 2 * Math.min(shownWidth, 800)) } as const
    const drawn = new Resvg(svg, { fitTo, font: { loadSystemFonts: false }, logLevel: 'off' }).render()
    // A picture that cannot be decoded is drawn as nothing.
    return drawn.pixels.some(Boolean)
      ? { content: Buffer.from(new Uint8Array(drawn.asPng()).buffer), extension: 'png' }
      : null
  } catch {
    return null
  }
}
