import { stat } from 'node:fs/promises'
import { day, hour } from '../../../client/shared/durations.ts'
import { plural } from '../../../client/shared/plural.ts'
import { findDamage } from '../../../db/backup.ts'
import type { Config } from '../../config.ts'
import type { Context } from '../../context.ts'
import { causeOf, systemCode } from '../../errors.ts'
import { findLastBackup } from '../backup/backup.ts'
import { ok, problem, type Verdict, warning } from './finding.ts'
import { isLive } from './settings.ts'

/** A nightly backup, with time to spare for a change of the clocks. */
const oldestBackup = day + 2 * hour

export async function checkPrivacy({ dataDir }: Config): Promise<Verdict[]> {
  if (((await stat(dataDir)).mode & 0o077) === 0) return [ok(`Only its owner can open ${dataDir}.`)]
  return [warning(`Other users can open ${dataDir}.`, `Run "chmod 700 ${dataDir}".`)]
}

export async function checkIntegrity({ db, config }: Context): Promise<Verdict[]> {
  const damage = await findDamage(db).catch((error: unknown) => {
    if (systemCode(error)?.startsWith('SQLITE_CORRUPT')) return causeOf(error)
    throw error
  })
  if (damage === null) return [ok(`${config.databaseFile} is sound.`)]
  const advice = 'Stop the server, and run "cipher restore FILE" with the latest backup.'
  return [problem(`${config.databaseFile} fails SQLite's check: ${damage}.`, advice)]
}

export async function checkBackup(context: Context): Promise<Verdict[]> {
  const last = await findLastBackup(context)
  const fault = isLive(context.config) ? problem : warning
  const advice = 'Run "cipher backup FILE", and have cron do so every night.'
  if (!last) return [fault('No backup has been made.', advice)]

  const age = Math.max(0, context.clock.now() - last.at)
  const span = age < 2 * day ? plural(Math.floor(age / hour), 'hour') : plural(Math.floor(age / day), 'day')
  const message = `The last backup was made ${age < hour ? 'within the hour' : `${span} ago`}, to ${last.file}.`
  return [age > oldestBackup ? fault(message, advice) : ok(message)]
}
