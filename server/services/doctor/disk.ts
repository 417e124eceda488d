import { stat, statfs } from 'node:fs/promises'
import { dirname } from 'node:path'
import { day } from '../../../client/shared/durations.ts'
import { formatCount } from '../../../client/shared/format-count.ts'
import { megabyte } from '../../../client/shared/limits.ts'
import { plural } from '../../../client/shared/plural.ts'
import type { Config } from '../../config.ts'
import type { Context } from '../../context.ts'
import { findLastBackup, measureBackups } from '../backup/backup.ts'
import { ok, problem, type Verdict, warning } from './finding.ts'

/** A disk that holds the database, its backups or both. Sizes are in bytes. */
interface Disk {
  folder: string
  free: number
  /** What grows as the database does. */
  used: number
  /** What the work on it needs free. */
  needed: number
  work: 'a restore' | 'a backup'
}

const daysMeasured = 30
/** Time enough to order a larger disk. */
const daysOfNotice = 90

const inMegabytes = (bytes: number): string => `${formatCount(Math.ceil(bytes / megabyte))} MB`
/** A restore works on two copies, and logs its changes to one of them. */
const roomToRestore = (databaseBytes: number): number => 3 * databaseBytes
const spare = 500 * megabyte

export async function checkDisk({ dataDir, databaseFile }: Config): Promise<Verdict[]> {
  return [judgeSpace(await freeIn(dataDir), (await stat(databaseFile)).size)]
}

export function judgeSpace(freeBytes: number, databaseBytes: number): Verdict {
  const message = `${inMegabytes(freeBytes)} are free, and the database takes ${inMegabytes(databaseBytes)}.`
  const advice = 'Free some space: old backups and replaced-* folders are the first to go.'
  if (freeBytes < 100 * megabyte) return problem(message, advice)
  return freeBytes < spare + roomToRestore(databaseBytes) ? warning(message, advice) : ok(message)
}

/** Says nothing while every disk has room for the months ahead. */
export async function checkGrowth(context: Context): Promise<Verdict[]> {
  const rate = await dailyGrowth(context)
  return (await findDisks(context)).flatMap((disk) => judgeGrowth(disk, rate) ?? [])
}

/** `rate` is what the database gains in a day, as a share of its size. */
export function judgeGrowth({ folder, free, used, needed, work }: Disk, rate: number): Verdict | null {
  const advice = 'Back up with --compress, keep fewer backups, or get a larger disk.'
  const room = `The disk of ${folder} has ${inMegabytes(free)} free`
  if (free < needed + spare) {
    // Of the database's own disk, `judgeSpace` has said so.
    if (work === 'a restore') return null
    return (free < needed ? problem : warning)(`${room}, and ${work} needs ${inMegabytes(needed)}.`, advice)
  }
  const days = Math.ceil((free - needed - spare) / (rate * (used + needed)))
  if (!(days <= daysOfNotice)) return null
  return warning(
    `${room}. At the last month's rate, it will be short of room for ${work} in ${plural(days, 'day')}.`,
    advice,
  )
}

/** Mail is nearly all of a large database, so its share that is recent tells the rate. */
export async function dailyGrowth({ db, clock }: Context): Promise<number> {
  const mails = db.selectFrom('mails').select((eb) => eb.fn.countAll<number>().as('count'))
  const lately = db
    .selectFrom('campaigns')
    .select('id')
    .where('due_at', '>', clock.now() - daysMeasured * day)
  const all = await mails.executeTakeFirstOrThrow()
  const recent = await mails.where('campaign_id', 'in', lately).executeTakeFirstOrThrow()
  return recent.count / Math.max(1, all.count) / daysMeasured
}

export async function findDisks(context: Context): Promise<Disk[]> {
  const { dataDir, databaseFile } = context.config
  const { size, dev } = await stat(databaseFile)
  const own: Disk = {
    folder: dataDir,
    free: await freeIn(dataDir),
    used: size,
    needed: roomToRestore(size),
    work: 'a restore',
  }
  const last = await findLastBackup(context)
  // It may have been moved to another machine, or be on a disk that is not mounted now.
  const backups = last && (await measureBackups(last.file).catch(() => null))
  if (!last || !backups) return [own]

  const folder = dirname(last.file)
  if ((await stat(folder)).dev === dev) return [{ ...own, used: size + backups.total }]
  // A compressed backup is first written plain.
  const needed = size + (backups.isCompressed ? backups.newest : 0)
  return [own, { folder, free: await freeIn(folder), used: backups.total, needed, work: 'a backup' }]
}

async function freeIn(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder)
  return bavail * bsize
}
