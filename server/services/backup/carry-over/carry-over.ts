import { statSync } from 'node:fs'
import { sql } from 'kysely'
import type { CarryOverStep } from '../../../../db/policies.ts'
import type { Tables } from '../../../../db/tables.ts'
import type { Context } from '../../../context.ts'
import { causeOf, isDiskFault } from '../../../errors.ts'
import { transact } from '../../../transact.ts'
import { carryAccess } from '../../admins/carry-over.ts'
import { carrySingleMails, hasMailsToLostReaders } from '../../queue/carry-over.ts'
import { carryLastBackup } from '../backup.ts'
import { carryRequirement } from './approvals.ts'
import { attachReplaced } from './attach.ts'
import { carryAuditLog } from './audit-log.ts'
import { carryCadences } from './cadence.ts'
import { carryCampaigns } from './campaigns.ts'
import { carryIds, skipMailIds } from './ids.ts'
import { carryErasures, carryOptOuts } from './opt-outs.ts'

export interface CarryOver {
  /** How many of each were taken from the replaced database. Null where it could not be read in full. */
  carried: Record<Exclude<CarryOverStep, 'audit_log'>, number | null>
  /** Campaigns that some readers may or may not have had, since the record of their mail could not be read. */
  in_doubt: number[]
  warnings: string[]
}

/** Brings over what must not be undone, as far as it can be read. db/policies.ts lists the tables that each step writes. */
export async function carryOver(context: Context, replacedFile: string): Promise<CarryOver> {
  const causes = new Set<string>()
  const noteUnreadable = (error: unknown): null => {
    if (isDiskFault(error)) throw error
    causes.add(causeOf(error))
    return null
  }
  const exists = Boolean(statSync(replacedFile, { throwIfNoEntry: false })?.size)
  const damagedTables = exists ? await attachReplaced(context, replacedFile).catch(noteUnreadable) : null
  const isAttached = damagedTables !== null
  if (damagedTables?.length) causes.add(`part of ${new Intl.ListFormat('en-GB').format(damagedTables)} is damaged`)
  const isWhole = (...tables: (keyof Tables)[]): boolean => !tables.some((table) => damagedTables?.includes(table))
  const carry = async <Result>(step: (context: Context) => Promise<Result>): Promise<Result | null> =>
    isAttached ? transact(context, step).catch(noteUnreadable) : null

  await carry(carryIds)
  await skipMailIds(context)
  // Outside a transaction, since it also removes files from the outbox.
  const erasures = isAttached ? await carryErasures(context).catch(noteUnreadable) : null
  await carry(carryCadences)
  const optOuts = await carry(carryOptOuts)
  const campaigns = await carry(async (context) => {
    const hasLostMails = !isWhole('mails') || (!isWhole('subscribers') && (await hasMailsToLostReaders(context)))
    return carryCampaigns(context, { hasLostMails })
  })
  await carry(carryRequirement)
  await carry(carryLastBackup)
  const singleMails = await carry(carrySingleMails)
  const auditEntries = await carry(carryAuditLog)
  const access = auditEntries === null ? null : await carry(carryAccess)
  if (isAttached) await sql`detach replaced`.execute(context.db)

  const carried = {
    erasures: isWhole('erasures') ? erasures : null,
    opt_outs: isWhole('subscribers', 'consent_events') ? optOuts : null,
    campaigns: campaigns && isWhole('campaigns') ? campaigns.count : null,
    single_mails: isWhole('mails') ? singleMails : null,
    access: access && isWhole('audit_log') ? access.count : null,
  }
  const in_doubt = campaigns?.inDoubt ?? []
  const risks = [
    carried.opt_outs === null && 'Whoever left after the backup was made may be subscribed again.',
    carried.erasures === null && 'Whoever was erased after it may be back.',
    carried.campaigns === null && 'What was sent after it is not all known, and could be sent again.',
    carried.single_mails === null && 'A held reply or confirmation may already have gone.',
    carried.access === null && 'A token, account or role that was taken away after it may be back.',
    ...in_doubt.map((id) => `It is not known for every reader whether they had campaign ${id}.`),
    !isWhole('archive') && 'A briefing that was withdrawn from the archive after the backup may be back in it.',
    isAttached && (auditEntries === null || !isWhole('audit_log')) && 'The audit log lacks what was done after it.',
  ].filter(Boolean)
  const lead = exists
    ? `The replaced database could not be read in full: ${[...causes].join('; ')}.`
    : 'There was no database to carry anything over from.'
  const warnings = exists && causes.size === 0 ? [] : [[lead, ...risks].join(' ')]
  if (access?.keptAdmin) {
    warnings.push(
      `${access.keptAdmin} was removed or demoted after the backup, but is an admin again: the backup has no other.`,
    )
  }
  return { carried, in_doubt, warnings }
}
