import { sql } from 'kysely'
import { addressKey } from '../../../client/shared/email-address.ts'
import { blankedByErasure } from '../../../db/policies.ts'
import type { Context } from '../../context.ts'

export async function blankOutMentions({ db }: Context, address: string): Promise<void> {
  const key = addressKey(address)
  // Not inside a longer address, such as joann@example.com or ann@example.com.au.
  const mention = new RegExp(`(?<![\\w.+-])${key.replace(/\W/g, '\\$&')}(?![\\w-]|\\.\\w)`, 'gi')

  for (const [tableName, columnName] of blankedByErasure) {
    const [table, column] = [sql.table(tableName), sql.ref(columnName)]
    const { rows } = await sql<{ text: string }>`
      select distinct ${column} as text from ${table} where instr(lower(${column}), ${key})`.execute(db)
    for (const { text } of rows) {
      const blanked = text.replace(mention, '[erased]')
      await sql`update ${table} set ${column} = ${blanked} where ${column} = ${text}`.execute(db)
    }
  }
}
