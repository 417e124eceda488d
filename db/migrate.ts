import { type Migration, Migrator, sql } from 'kysely'
import { foundation } from './migrations/0001-foundation.ts'
import { publicSite } from './migrations/0002-public-site.ts'
import { admins } from './migrations/0003-admins.ts'
import { submissions } from './migrations/0004-submissions.ts'
import { uploads } from './migrations/0005-uploads.ts'
import { privacy } from './migrations/0006-privacy.ts'
import { bounces } from './migrations/0007-bounces.ts'
import { tracking } from './migrations/0008-tracking.ts'
import { archive } from './migrations/0009-archive.ts'
import { posts } from './migrations/0010-posts.ts'
import { heldAndErasedMail } from './migrations/0011-held-and-erased-mail.ts'
import { rememberedLayouts } from './migrations/0012-remembered-layouts.ts'
import { rolesAndTokens } from './migrations/0013-roles-and-tokens.ts'
import { relayFaults } from './migrations/0014-relay-faults.ts'
import { briefingRevisions } from './migrations/0015-briefing-revisions.ts'
import { briefingDrafts } from './migrations/0016-briefing-drafts.ts'
import { privateLists } from './migrations/0017-private-lists.ts'
import { leads } from './migrations/0018-leads.ts'
import { restrictedMail } from './migrations/0019-restricted-mail.ts'
import { approvals } from './migrations/0020-approvals.ts'
import { indicators } from './migrations/0021-indicators.ts'
import { patchFirst } from './migrations/0022-patch-first.ts'
import { cadence } from './migrations/0023-cadence.ts'
import { smallerMails } from './migrations/0024-smaller-mails.ts'
import type { Db } from './tables.ts'

export type Migrations = Record<string, Migration>

/** Imported by name, so that they survive bundling. A released migration is never edited: add another. */
export const migrations: Migrations = {
  '0001-foundation': foundation,
  '0002-public-site': publicSite,
  '0003-admins': admins,
  '0004-submissions': submissions,
  '0005-uploads': uploads,
  '0006-privacy': privacy,
  '0007-bounces': bounces,
  '0008-tracking': tracking,
  '0009-archive': archive,
  '0010-posts': posts,
  '0011-held-and-erased-mail': heldAndErasedMail,
  '0012-remembered-layouts': rememberedLayouts,
  '0013-roles-and-tokens': rolesAndTokens,
  '0014-relay-faults': relayFaults,
  '0015-briefing-revisions': briefingRevisions,
  '0016-briefing-drafts': briefingDrafts,
  '0017-private-lists': privateLists,
  '0018-leads': leads,
  '0019-restricted-mail': restrictedMail,
  '0020-approvals': approvals,
  '0021-indicators': indicators,
  '0022-patch-first': patchFirst,
  '0023-cadence': cadence,
  '0024-smaller-mails': smallerMails,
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

/** Those that the file has yet to have. Throws if it is not ours to migrate. */
export async function pendingMigrations(db: Db, known: Migrations): Promise<string[]> {
  const applied = await appliedMigrations(db)
  const unknown = applied.find((name) => !Object.hasOwn(known, name))
  if (unknown) throw new Error(`it was written by a newer version of Cipher (migration ${unknown}), so upgrade first`)
  return Object.keys(known).filter((name) => !applied.includes(name))
}

export async function tableNames(db: Db): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`select name from sqlite_master where type = 'table'`.execute(db)
  return rows.map(({ name }) => name)
}

async function appliedMigrations(db: Db): Promise<string[]> {
  const tables = await tableNames(db)
  if (tables.length === 0) return []
  if (!tables.includes('kysely_migration')) throw new Error('it belongs to another program')
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db)
  return rows.map(({ name }) => name)
}
