import type { Context } from '../../context.ts'

/** Call it in the transaction of the deed itself, so that neither is stored without the other. */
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
