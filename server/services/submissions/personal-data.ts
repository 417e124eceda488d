import { sql } from 'kysely'
import type { Submission } from '../../../client/shared/admin/submissions.ts'
import { normaliseAddress } from '../../../client/shared/email-address.ts'
import type { Context } from '../../context.ts'
import { transact } from '../../transact.ts'
import { removeSubmission } from './delete.ts'
import { withdrawMail } from './mail.ts'
import { readSubmissions } from './records.ts'

export interface PersonalSubmission
  extends Pick<
    Submission,
    'name' | 'email' | 'country' | 'message' | 'ip_address' | 'agree' | 'submitted_at' | 'service' | 'lead'
  > {
  replies: { subject: string; message: string; written_at: string }[]
}

/** What a person wrote to us and what we answered, oldest first. No admin is named, and their notes are left out. */
export async function submissionsFrom(context: Context, address: string): Promise<PersonalSubmission[]> {
  const submissions = await readSubmissions(context, await idsFrom(context, address))
  return submissions.map(
    ({ name, email, country, message, ip_address, agree, submitted_at, service, lead, replies }) => ({
      name,
      email,
      country,
      message,
      ip_address,
      agree,
      submitted_at,
      service,
      lead,
      replies: replies.map(({ subject, message, written_at }) => ({ subject, message, written_at })),
    }),
  )
}

/** Returns how many there were. Unlike an admin's deletion, this also calls off replies that have not left. */
export function eraseSubmissionsFrom(context: Context, address: string): Promise<number> {
  return transact(context, async (context) => {
    const ids = await idsFrom(context, address)
    for (const id of ids) {
      await withdrawMail(context, id, ['enquiry', 'reply'])
      await removeSubmission(context, id)
    }
    return ids.length
  })
}

async function idsFrom({ db }: Context, address: string): Promise<number[]> {
  const rows = await db
    .selectFrom('submissions')
    .select('id')
    .where(sql`email collate nocase`, '=', normaliseAddress(address) ?? address)
    .orderBy('id')
    .execute()
  return rows.map(({ id }) => id)
}
