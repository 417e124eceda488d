import { access } from 'node:fs/promises'
import type { Context } from '../../context.ts'
import { causeOf } from '../../errors.ts'

export async function isDatabaseHealthy({ config, db, logger }: Context): Promise<boolean> {
  try {
    // An open database goes on answering after its file is deleted, and all that it is told is then lost.
    await access(config.databaseFile)
    await db.selectFrom('sender_lease').select('epoch').executeTakeFirstOrThrow()
    return true
  } catch (error) {
    logger.error(`The database is failing: ${causeOf(error)}.`)
    return false
  }
}
