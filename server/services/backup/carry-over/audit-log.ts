import { sql } from 'kysely'
import { copyRows } from '../../../../db/replaced.ts'
import type { Context } from '../../../context.ts'
import { blankOutMentions } from '../../privacy/mentions.ts'
import { erasedAt } from '../../subscribers/erasures.ts'

const addressPattern = /[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g

/** Adds the entries that the backup lacks, so that restoring one hides nothing that was done since. Returns how many. */
export async function carryAuditLog(context: Context): Promise<number> {
  const { db } = context
  // An entry is known by its time and action: its id may differ here, and an erasure may have changed its text.
  const missing = sql<{ id: number }>`
    select entry.id
    from (
      select id, at, action, row_number() over (partition by at, action order by id) as nth from replaced.audit_log
    ) as entry
    left join (select at, action, count(*) as count from main.audit_log group by at, action) as ours using (at, action)
    where entry.nth > coalesce(ours.count, 0)`
  const { rows } = await missing.execute(db)
  await copyRows(db, 'audit_log', { id: null }, sql`where theirs.id in (${missing}) order by theirs.id`)
  await blankOutErased(context)
  return rows.length
}

/** Either database may know of an erasure that the other's entries have not had. */
async function blankOutErased(context: Context): Promise<void> {
  const { rows } = await sql<{ text: string; at: number }>`
    select actor || ' ' || detail as text, at from main.audit_log where instr(actor || detail, '@')`.execute(context.db)
  for (const { text, at } of rows) {
    for (const [address] of text.matchAll(addressPattern)) {
      if (((await erasedAt(context, address)) ?? 0) >= at) await blankOutMentions(context, address)
    }
  }
}
