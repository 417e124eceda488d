import { extname } from 'node:path'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'

/** Named by the hash of its bytes, so only someone who has the mail can ask for it. */
export interface PictureFile {
  name: string
  content: Uint8Array
}

export function pictureType(name: string): string {
  return `image/${extname(name).slice(1).replace('jpg', 'jpeg')}`
}

export async function storePictures({ db }: Context, pictures: PictureFile[]): Promise<void> {
  for (const { name, content } of pictures) {
    await db
      .insertInto('pictures')
      .values({ name, content: Buffer.from(content) })
      .onConflict((conflict) => conflict.doNothing())
      .execute()
  }
}

export async function readPicture({ db }: Context, name: string): Promise<{ type: string; content: Buffer }> {
  const picture = await db.selectFrom('pictures').select('content').where('name', '=', name).executeTakeFirst()
  if (!picture) throw new CipherError('not_found', 'There is no such picture.')
  return { type: pictureType(name), content: picture.content }
}
