import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { sql } from 'kysely'
import { findDamage } from '../../../../db/backup.ts'
import { copyDatabase } from '../../../../db/files.ts'
import { connect, openDatabase } from '../../../../db/open.ts'
import { carriedByRestore } from '../../../../db/policies.ts'
import { salvageTables } from '../../../../db/salvage.ts'
import type { Context } from '../../../context.ts'
import { causeOf, isDiskFault } from '../../../errors.ts'

/**
 * Attaches a copy of the replaced database, so that the original is kept as it was. Of a damaged one, the copy has
 * whatever can be read. Returns the tables that lost rows.
 */
export async function attachReplaced({ config, db }: Context, replacedFile: string): Promise<string[]> {
  const [copy, salvaged] = [join(config.dataDir, 'replaced.db'), join(config.dataDir, 'salvaged.db')]
  await copyDatabase(replacedFile, copy)
  await upgradeIfPossible(copy)
  if (await isSound(copy)) {
    await sql`attach ${copy} as replaced`.execute(db)
    return []
  }
  const damagedTables = salvageTables(copy, salvaged, [...carriedByRestore, 'meta', 'sqlite_sequence'])
  await rm(copy)
  await sql`attach ${salvaged} as replaced`.execute(db)
  return damagedTables
}

async function upgradeIfPossible(path: string): Promise<void> {
  try {
    await (await openDatabase(path)).destroy()
  } catch (error) {
    // One that is damaged, or from the newer version that is being rolled back, is read as it stands.
    if (isDiskFault(error)) throw error
  }
}

async function isSound(path: string): Promise<boolean> {
  const db = connect(path)
  const damage = await findDamage(db).catch(causeOf)
  await db.destroy()
  return damage === null
}
