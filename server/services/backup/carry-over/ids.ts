import { sql } from 'kysely'
import type { Context } from '../../../context.ts'

const mailIdGap = 100_000_000

/** Ids that the replaced database gave out are never given out again. */
export async function carryIds({ db }: Context): Promise<void> {
  await sql`
    insert into main.sqlite_sequence (name, seq)
    select name, 0 from replaced.sqlite_sequence where name not in (select name from main.sqlite_sequence)`.execute(db)
  await sql`
    update main.sqlite_sequence as ours set seq = max(ours.seq, theirs.seq)
    from replaced.sqlite_sequence as theirs where theirs.name = ours.name`.execute(db)
}

/**
 * Mail that went out after the backup names its id in links and bounces, whether or not any database remembers it.
 * Were the id used again, a late bounce would count against another subscriber.
 */
export async function skipMailIds({ db }: Context): Promise<void> {
  await sql`
    insert into main.sqlite_sequence (name, seq)
    select 'mails', 0 where 'mails' not in (select name from main.sqlite_sequence)`.execute(db)
  await sql`update main.sqlite_sequence set seq = seq + ${sql.lit(mailIdGap)} where name = 'mails'`.execute(db)
}
