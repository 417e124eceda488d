import { statSync } from 'node:fs'
import { join } from 'node:path'
import { sql } from 'kysely'
import { copyDatabase } from '../../../../db/files.ts'
import { openDatabase } from '../../../../db/open.ts'
import type { CarryOverStep } from '../../../../db/policies.ts'
import type { Context } from '../../../context.ts'
import { causeOf, isDiskFault } from '../../../errors.ts'
import { transact } from '../../../transact.ts'
import { carrySingleMails } from '../../queue/carry-over.ts'
import { carryAuditLog } from './audit-log.ts'
import { carryCampaigns } from './campaigns.ts'
import { carryIds, skipMailIds } from './ids.ts'
import { carryErasures, carryOptOuts } from './opt-outs.ts'

export interface CarryOver {
  /** How many of each were taken from the replaced database. Null where it could not be read. */
  carried: Record<Exclude<CarryOverStep, 'audit_log'>, number | null>
  warnings: string[]
}

/**
 * Brings over what must not be undone. Each step is tried alone, since a damaged file can often still tell
 * who left. db/policies.ts lists the tables that each step writes.
 */
export async function carryOver(context: Context, replacedFile: string): Promise<CarryOver> {
  const causes = new Set<string>()
  const noteUnreadable = (error: unknown): null => {
    if (isDiskFault(error)) throw error
    causes.add(causeOf(error))
    return null
  }
  const exists = Boolean(statSync(replacedFile, { throwIfNoEntry: false })?.size)
  const isAttached = exists && (await attachCopy(context, replacedFile).then(() => true, noteUnreadable))
  const carry = async <Result>(part: (context: Context) => Promise<Result>): Promise<Result | null> =>
    isAttached ? transact(context, part).catch(noteUnreadable) : null

  await carry(carryIds)
  await skipMailIds(context)
  const { audit_log, ...carried }: Record<CarryOverStep, number | null> = {
    // Outside a transaction, since it ends by emptying the write-ahead log.
    erasures: isAttached ? await carryErasures(context).catch(noteUnreadable) : null,
    opt_outs: await carry(carryOptOuts),
    campaigns: await carry(carryCampaigns),
    single_mails: await carry(carrySingleMails),
    audit_log: await carry(carryAuditLog),
  }
  if (isAttached) await sql`detach replaced`.execute(context.db)

  const lead = exists
    ? `The replaced database could not be read in full: ${[...causes].join('; ')}.`
    : 'There was no database to carry anything over from.'
  const risks = [
    carried.opt_outs === null && 'Whoever left after the backup was made is subscribed again.',
    carried.erasures === null && 'Whoever was erased after it is back.',
    carried.campaigns === null && 'What was sent after it is not known, and could be sent again.',
    isAttached && audit_log === null && 'The audit log lacks what was done after it.',
  ].filter(Boolean)
  return { carried, warnings: risks.length > 0 ? [[lead, ...risks].join(' ')] : [] }
}

/** A copy, so that it can be brought up to date while the original is kept as it was. */
async function attachCopy({ config, db }: Context, replacedFile: string): Promise<void> {
  const copy = join(config.dataDir, 'replaced.db')
  await copyDatabase(replacedFile, copy)
  try {
    await (await openDatabase(copy)).destroy()
  } catch (error) {
    // One that is damaged, or from the newer version that is being rolled back, is read as it stands.
    if (isDiskFault(error)) throw error
  }
  await sql`attach ${copy} as replaced`.execute(db)
}
