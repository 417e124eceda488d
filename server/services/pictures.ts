import { extname } from 'node:path'
import { sql } from 'kysely'
import { replacedDb, replacedHas } from '../../db/replaced.ts'
import type { Context } from '../context.ts'
import { CipherError } from '../errors.ts'

/** Named by the hash of its bytes, so only someone who has the mail can ask for it. */
export interface PictureFile {
  name: string
  content: Uint8Array
}

/**
 * The site serves all but a `private` picture, which is embedded in its mail. One picture may be in many briefings, so
 * it only ever moves along this order: the firm's logo stays public, and a test never uncovers a client's diagram.
 * Only `withdrawPicture` goes back.
 */
type Exposure = 'undecided' | 'private' | 'public'

export function pictureType(name: string): string {
  return `image/${extname(name).slice(1).replace('jpg', 'jpeg')}`
}

export async function storePictures(
  context: Context,
  pictures: PictureFile[],
  exposure: Exposure = 'public',
): Promise<void> {
  const { db } = context
  for (const { name, content } of pictures) {
    const { numInsertedOrUpdatedRows: added } = await db
      .insertInto('pictures')
      .values({ name, content: Buffer.from(content) })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst()
    if (added) await db.insertInto('unpublished_pictures').values({ name, is_private: 0 }).execute()
    if (exposure !== 'undecided') await exposePictures(context, [name], exposure)
  }
}

export async function exposePictures(
  { db }: Context,
  names: Iterable<string>,
  exposure: Exclude<Exposure, 'undecided'>,
): Promise<void> {
  const isNamed = sql<boolean>`name in (select value from json_each(${JSON.stringify([...names])}))`
  if (exposure === 'public') await db.deleteFrom('unpublished_pictures').where(isNamed).execute()
  else await db.updateTable('unpublished_pictures').set({ is_private: 1 }).where(isNamed).execute()
}

/** Makes even a public picture private. */
export async function withdrawPicture({ db }: Context, name: string): Promise<void> {
  await db
    .insertInto('unpublished_pictures')
    .values({ name, is_private: 1 })
    .onConflict((conflict) => conflict.doUpdateSet({ is_private: 1 }))
    .execute()
}

/** Whatever its exposure. */
export async function readPicture({ db }: Context, name: string): Promise<PictureFile & { content: Buffer }> {
  const picture = await db.selectFrom('pictures').selectAll().where('name', '=', name).executeTakeFirst()
  if (!picture) throw noSuchPicture()
  return picture
}

/** Answers for a private picture as it does for one that does not exist. */
export async function readServedPicture(context: Context, name: string): Promise<{ type: string; content: Buffer }> {
  if (await isPrivatePicture(context, name)) throw noSuchPicture()
  return { type: pictureType(name), content: (await readPicture(context, name)).content }
}

export async function isPrivatePicture({ db }: Context, name: string): Promise<boolean> {
  const row = db.selectFrom('unpublished_pictures').select('is_private').where('name', '=', name)
  return (await row.executeTakeFirst())?.is_private === 1
}

/** In a restore. Mail that has gone out still shows its pictures, and a private one stays private. */
export async function carryPictures(context: Context): Promise<void> {
  const theirs = replacedDb(context.db)
  const hasExposures = await replacedHas(context.db, 'unpublished_pictures', 'name')
  const unpublished = hasExposures ? await theirs.selectFrom('unpublished_pictures').selectAll().execute() : []
  const exposures = new Map(
    unpublished.map(({ name, is_private }) => [name, is_private ? 'private' : 'undecided'] as const),
  )
  const ours = new Set((await context.db.selectFrom('pictures').select('name').execute()).map(({ name }) => name))
  for (const { name } of await theirs.selectFrom('pictures').select('name').execute()) {
    const exposure = exposures.get(name) ?? 'public'
    if (!ours.has(name)) await storePictures(context, [await readPicture({ ...context, db: theirs }, name)], exposure)
    else if (exposure !== 'undecided') await exposePictures(context, [name], exposure)
  }
}

function noSuchPicture(): CipherError {
  return new CipherError('not_found', 'There is no such picture.')
}
