import { stat } from 'node:fs/promises'
import type { Context } from '../../context.ts'
import { causeOf } from '../../errors.ts'
import { isFailingToRecord } from '../delivery/server-record.ts'

export async function isDatabaseHealthy(context: Context): Promise<boolean> {
  try {
    // An open database goes on answering after its file is deleted or emptied, and all that it is told is then lost.
    if ((await stat(context.config.databaseFile)).size === 0) throw new Error('its file is empty')
    // The server renews this record every few seconds, which tests writing without letting a caller cause a write.
    if (await isFailingToRecord(context)) throw new Error('it is taking no writes')
    return true
  } catch (error) {
    context.logger.error(`The database is failing: ${causeOf(error)}.`)
    return false
  }
}
