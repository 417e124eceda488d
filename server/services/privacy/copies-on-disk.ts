import { setTimeout } from 'node:timers/promises'
import { readMeta, writeMeta } from '../../../db/meta.ts'
import { emptyLog } from '../../../db/open.ts'
import type { Context } from '../../context.ts'
import { CipherError, causeOf } from '../../errors.ts'
import { randomToken } from '../../tokens.ts'
import { removeWipedMailFromOutbox } from '../queue/wipe.ts'

// After an erasure's commit, the outbox and the database's files still hold the address as it was. They cannot be
// overwritten while another process reads them, as a backup does, so a row in `meta` says that this is still to do.

const key = 'erasure_unfinished'
/** Enough to outlast another process's ordinary query, but not a backup. */
const tries = 10
const retryMs = 20

/** Call it in the erasure's transaction. */
export async function noteCopiesOnDisk({ db }: Context): Promise<void> {
  await writeMeta(db, key, randomToken())
}

/** Removes the copies that erasures have left. Returns false if another process is in the way. */
export async function removeCopiesOnDisk(context: Context): Promise<boolean> {
  const { db } = context
  const note = await readMeta(db, key)
  if (!note) return true
  await removeWipedMailFromOutbox(context)
  if (!(await emptyLog(db))) return false
  // By its value, since another erasure may have come in between.
  await db.deleteFrom('meta').where('key', '=', key).where('value', '=', note).execute()
  return true
}

/** For the erasure itself. It stands whatever happens here, and the server tries again until the copies are gone. */
export async function removeCopiesOrWarn(context: Context): Promise<void> {
  const warn = (cause: string): void =>
    context.logger.warn(
      `An erased address is still in the data folder's files, until they can be overwritten: ${cause}.`,
    )
  try {
    for (let tried = 0; tried < tries; tried++) {
      if (await removeCopiesOnDisk(context)) return
      await setTimeout(retryMs)
    }
    warn('another process, such as a backup, is using the database')
  } catch (error) {
    // An outbox that cannot be cleared needs a person, and says so itself.
    if (error instanceof CipherError) throw error
    warn(causeOf(error))
  }
}
