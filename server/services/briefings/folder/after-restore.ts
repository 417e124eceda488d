import { dayIn, longDate } from '../../../../client/shared/dates.ts'
import { readMeta, writeMeta } from '../../../../db/meta.ts'
import type { Context } from '../../../context.ts'
import type { Choice } from './choose.ts'
import type { Announcement } from './holds.ts'

// Only its campaign shows that a file was sent, and a restore may have lost that campaign. Even a replaced database that
// reads well proves nothing: it may be an empty one, which the first start on a new machine made.

const key = 'restored_at'

export async function noteRestore({ db, clock }: Context): Promise<void> {
  await writeMeta(db, key, String(clock.now()))
}

export async function findRestoreTime({ db }: Context): Promise<number | null> {
  const restore = await readMeta(db, key)
  return restore ? Number(restore) : null
}

/** Goes by the briefing's day and not by the file's time, which changes when the folder is copied to a new machine. */
export async function findHoldAfterRestore(context: Context, { unsent }: Choice): Promise<Announcement | null> {
  const [file] = unsent
  const restoredAt = await findRestoreTime(context)
  if (!file || restoredAt === null) return null
  const restoredOn = dayIn(context.config.timeZone, restoredAt)
  if (file.date > restoredOn) return null

  const { name, date, document } = file
  return {
    identity: ['restored', String(restoredAt), document.textHash],
    title: `${name} was held`,
    gist: 'A briefing in the drop folder was held after a restore',
    reason:
      `A backup was restored on ${longDate(restoredOn)}, so ${name} may already have gone out. ` +
      'If it has not, send it by naming the file, or from the CTI Briefings tab.',
    date,
    document,
  }
}
