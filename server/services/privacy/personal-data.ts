import { z } from 'zod'
import { lead } from '../../../client/shared/admin/leads.ts'
import { consentRecord, mailRecord, subscriberRecord } from '../../../client/shared/admin/subscribers.ts'
import { addressKey } from '../../../client/shared/email-address.ts'
import { isListName, privateDetails } from '../../../client/shared/lists.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { recordAudit } from '../audit.ts'
import { readSignUpLead } from '../leads/store.ts'
import { type PersonalSubmission, submissionsFrom } from '../submissions/personal-data.ts'
import { erasedAt } from '../subscribers/erasures.ts'
import { consentHistory, mailHistory } from '../subscribers/history.ts'
import { selectListed, toRecord } from '../subscribers/records.ts'
import { requireAddress } from '../subscribers/subscriber.ts'

/** The subscription's fields are null for someone who only wrote to us. */
export const personalData = z.object({
  email: z.string(),
  status: subscriberRecord.shape.status.nullable(),
  lists: subscriberRecord.shape.lists,
  cadence: subscriberRecord.shape.cadence.nullable(),
  source: z.string().nullable(),
  created_at: z.string().nullable(),
  confirmed_at: z.string().nullable(),
  lead: lead.nullable(),
  consent: z.array(consentRecord),
  mail: z.array(mailRecord),
  submissions: z.array(z.custom<PersonalSubmission>()),
})
export type PersonalData = z.infer<typeof personalData>

const noSubscription = {
  id: null,
  status: null,
  lists: [],
  cadence: null,
  source: null,
  created_at: null,
  confirmed_at: null,
}

/** All that is held about an address. Handing it over is an export, so it is logged. */
export async function disclosePersonalData(context: Context, typed: string, actor: string): Promise<PersonalData> {
  const address = requireAddress(typed)
  const subscriber = await selectListed(context).where('email_key', '=', addressKey(address)).executeTakeFirst()
  const { id, ...subscription } = subscriber ? toRecord(subscriber) : { email: address, ...noSubscription }
  const mail = await mailHistory(context, { id, email: address })
  const submissions = await submissionsFrom(context, address)
  if (id === null && mail.length === 0 && submissions.length === 0) throw await nothingHeld(context, address)

  await recordAudit(context, actor, 'subscribers.disclose', { subscriber_id: id, submissions: submissions.length })
  return {
    ...subscription,
    lead: await readSignUpLead(context, id),
    consent: id === null ? [] : await consentHistory(context, id),
    mail,
    submissions,
  }
}

/** What may be served without a login. A list's name can identify a client, and a username is half of a login. */
export function forOwner(data: PersonalData): PersonalData {
  const unnamed = (lists: string[]): string[] => [
    ...new Set(lists.map((list) => (isListName(list) ? list : privateDetails.title))),
  ]
  return {
    ...data,
    lists: unnamed(data.lists),
    consent: data.consent.map((event) => ({ ...event, lists: unnamed(event.lists), actor: null })),
    // The relay's answer may quote the mail, and they may have left before it went.
    mail: data.mail.map((mail) =>
      mail.is_restricted ? { ...mail, subject: 'A restricted briefing', detail: null } : mail,
    ),
  }
}

async function nothingHeld(context: Context, address: string): Promise<CipherError> {
  const time = await erasedAt(context, address)
  const why = time === null ? '' : ` It was erased on ${new Date(time).toISOString().slice(0, 10)}.`
  return new CipherError('not_found', `Nothing is held about that address.${why}`)
}
