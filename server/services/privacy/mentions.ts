import { sql } from 'kysely'
import { addressKey } from '../../../client/shared/email-address.ts'
import type { Context } from '../../context.ts'

/** Free text that can quote a relay's answer, or what someone typed. */
const columns = [
  ['alerts', 'message'],
  ['audit_log', 'actor'],
  ['audit_log', 'detail'],
  ['campaigns', 'reason'],
  ['sender_lease', 'trouble'],
] as const

export async function blankOutMentions({ db }: Context, address: string): Promise<void> {
  const key = addressKey(address)
  // Not inside a longer address, such as joann@example.com or ann@example.com.au.
  const mention = new RegExp(`(?<![\\w.+-])${key.replace(/\W/g, '\\$&')}(?![\\w-]|\\.\\w)`, 'gi')

  for (const [tableName, columnName] of columns) {
    const [table, column] = [sql.table(tableName), sql.ref(columnName)]
    const { rows } = await sql<{ text: string }>`
      select distinct ${column} as text from ${table} where instr(lower(${column}), ${key})`.execute(db)
    for (const { text } of rows) {
      await sql`update ${table} set ${column} = ${text.replace(mention, '[erased]')} where ${column} = ${text}`.execute(
        db,
      )
    }
  }
}
