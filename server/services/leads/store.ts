import { type Lead, leadFields } from '../../../client/shared/admin/leads.ts'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'

export async function storeEnquiryLead({ db, clock }: Context, submissionId: number, lead: Lead): Promise<void> {
  await db
    .insertInto('submission_leads')
    .values({ ...lead, submission_id: submissionId, at: clock.now() })
    .execute()
}

/** By the submission's id. */
export async function readEnquiryLeads({ db }: Context, submissionIds: number[]): Promise<Map<number, Lead>> {
  const rows = await db
    .selectFrom('submission_leads')
    .select(['submission_id', ...leadFields])
    .where('submission_id', 'in', submissionIds)
    .execute()
  return new Map(rows.map(({ submission_id, ...lead }) => [submission_id, lead]))
}

/** Call it before the sign-up takes effect. An active subscriber keeps the lead that first brought them. */
export async function storeSignUpLead(
  { db, clock }: Context,
  { id, status }: Pick<Row<'subscribers'>, 'id' | 'status'>,
  lead: Lead,
): Promise<void> {
  const values = { ...lead, at: clock.now() }
  await db
    .insertInto('subscriber_leads')
    .values({ ...values, subscriber_id: id })
    .onConflict((conflict) => (status === 'active' ? conflict.doNothing() : conflict.doUpdateSet(values)))
    .execute()
}

export async function readSignUpLead({ db }: Context, subscriberId: number | null): Promise<Lead | null> {
  const query = db.selectFrom('subscriber_leads').select(leadFields).where('subscriber_id', '=', subscriberId)
  return (await query.executeTakeFirst()) ?? null
}
