import { imageMeta } from 'image-meta'
import { limits, megabyte } from '../../../client/shared/limits.ts'
import { mailPaths } from '../../../client/shared/paths.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { sha256 } from '../../tokens.ts'
import { isPrivatePicture, type PictureFile, storePictures } from '../pictures.ts'

interface Size {
  width: number
  height: number
}

/** A file that was cut short has a good header, so its end is checked too. */
const isWhole: Record<string, (bytes: Buffer) => boolean> = {
  png: (bytes) => bytes.includes('IDAT') && bytes.includes('IEND'),
  jpg: (bytes) => bytes.lastIndexOf('ffd9', -1, 'hex') > bytes.lastIndexOf('ffda', -1, 'hex'),
  webp: (bytes) => bytes.readUInt32LE(4) + 8 <= bytes.length,
}

/** Judges a picture by its content. `label` is what its author calls it. */
export function checkPicture(label: string, file: Uint8Array): PictureFile {
  if (file.length > limits.pictureBytes) {
    throw new CipherError(
      'too_large',
      `The picture ${label} is over the limit of ${limits.pictureBytes / megabyte} MB.`,
    )
  }
  const content = Buffer.from(file.buffer, file.byteOffset, file.length)
  const { type = '', width, height } = metaOf(content)
  if (!Object.hasOwn(isWhole, type)) {
    const found = type ? `: it is in ${type.toUpperCase()} format` : ''
    throw new CipherError('bad_file', `The picture ${label} is not a real PNG, JPEG or WebP${found}.`)
  }
  if (!width || !height || !isWhole[type]?.(content)) {
    throw new CipherError(
      'bad_file',
      `The picture ${label} is not a real PNG, JPEG or WebP: it is damaged or cut short.`,
    )
  }
  return { name: `${sha256(content)}.${type}`, content }
}

/** Stores a picture, and returns the path that Markdown calls it by. */
export async function addPicture(context: Context, label: string, file: Uint8Array): Promise<string> {
  const picture = checkPicture(label, file)
  await storePictures(context, [picture])
  return mailPaths.picture(picture.name)
}

/** The name of the stored picture that an address means, if it means one. */
export function storedName(address: string, baseUrl: string): string | undefined {
  const path = address.startsWith(baseUrl) ? address.slice(baseUrl.length) : address
  return /^\/pictures\/([\da-f]{64}\.[a-z]+)$/.exec(path)?.[1]
}

export async function measurePicture(context: Context, name: string): Promise<Size | null> {
  const { db } = context
  if (await isPrivatePicture(context, name)) return null
  const picture = await db.selectFrom('pictures').select('content').where('name', '=', name).executeTakeFirst()
  const { width, height, orientation = 1 } = picture ? metaOf(picture.content) : {}
  if (!width || !height) return null
  // A camera that was held upright stores the picture on its side.
  return orientation > 4 ? { width: height, height: width } : { width, height }
}

function metaOf(content: Uint8Array): Partial<ReturnType<typeof imageMeta>> {
  try {
    return imageMeta(content)
  } catch {
    return {}
  }
}
