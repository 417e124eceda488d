import { type Migration, Migrator } from 'kysely'
import { foundation } from './migrations/0001-foundation.ts'
import { publicSite } from './migrations/0002-public-site.ts'
import type { Db } from './tables.ts'

export type Migrations = Record<string, Migration>

/** Imported by name, so that they survive bundling. A released migration is never edited: add another. */
export const migrations: Migrations = {
  '0001-foundation': foundation,
  '0002-public-site': publicSite,
}

/** Runs what is missing one at a time, so that each commits together with the record that it ran. */
export async function migrate(db: Db, known: Migrations): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => known } })
  for (;;) {
    const { error, results } = await migrator.migrateUp()
    if (error) throw error
    if (!results?.length) return
  }
}
