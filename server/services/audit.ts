import { sql } from 'kysely'
import type { AuditPage } from '../../client/shared/admin/settings.ts'
import type { Context } from '../context.ts'

const pageSize = 25

/** Call it in the transaction of the action itself, so that neither is stored without the other. */
export async function recordAudit(
  { db, clock }: Context,
  actor: string,
  action: string,
  detail: object,
): Promise<void> {
  await db
    .insertInto('audit_log')
    .values({ actor, action, detail: JSON.stringify(detail), at: clock.now() })
    .execute()
}

/** Newest first. The search is plain text, looked for in the actor, the action and the detail. */
export async function readAuditLog({ db }: Context, page: number, search: string): Promise<AuditPage> {
  const matching = db
    .selectFrom('audit_log')
    .$if(search !== '', (log) =>
      log.where(sql`instr(lower(actor || ' ' || action || ' ' || detail), lower(${search}))`, '>', 0),
    )
  const { count } = await matching.select((eb) => eb.fn.countAll<number>().as('count')).executeTakeFirstOrThrow()
  const rows = await matching
    .selectAll()
    .orderBy('id', 'desc')
    .limit(pageSize)
    .offset((page - 1) * pageSize)
    .execute()
  return {
    entries: rows.map((row) => ({ ...row, detail: JSON.parse(row.detail), at: new Date(row.at).toISOString() })),
    total_count: count,
    page_size: pageSize,
  }
}
