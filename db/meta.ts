import type { MetaKey } from './tables/upkeep.ts'
import type { Db } from './tables.ts'

export async function readMeta(db: Db, key: MetaKey): Promise<string | undefined> {
  return (await db.selectFrom('meta').select('value').where('key', '=', key).executeTakeFirst())?.value
}

export async function writeMeta(db: Db, key: MetaKey, value: string): Promise<void> {
  await db.replaceInto('meta').values({ key, value }).execute()
}
