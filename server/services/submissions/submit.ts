import type { Lead } from '../../../client/shared/admin/leads.ts'
import type { Contact } from '../../../client/shared/contact.ts'
import { minute } from '../../../client/shared/durations.ts'
import { addressKey } from '../../../client/shared/email-address.ts'
import type { Context } from '../../context.ts'
import { transact } from '../../transact.ts'
import { raiseAlert } from '../alerts.ts'
import { storeEnquiryLead } from '../leads/store.ts'
import { announceEnquiry } from './announce.ts'
import { admitMessage } from './limit.ts'

interface Visitor {
  ipAddress: string
  /** The form has a field that people never see. */
  filledHoneypot: boolean
  lead: Lead | null
}

/** Within this time, the same address and text are a message that was sent again after its answer was lost. */
const repeatWindow = 10 * minute

/** Takes a contact that `validateContact` has passed. A robot is answered as a person is, so it learns nothing. */
export async function submitContact(context: Context, contact: Contact, visitor: Visitor): Promise<void> {
  // One transaction, so that nothing is stored unannounced and parallel requests cannot all slip under the limit.
  const refusal = await transact(context, async (context) => {
    if (await isRepeat(context, contact)) return null
    const refusal = await admitMessage(context, visitor.ipAddress)
    if (refusal) return refusal

    if (visitor.filledHoneypot) {
      await raiseAlert(
        context,
        'contact_honeypot',
        'A contact message was discarded, since its hidden field was filled in.',
      )
    } else {
      const { ipAddress, lead } = visitor
      const id = await storeSubmission(context, contact, ipAddress)
      if (lead) await storeEnquiryLead(context, id, lead)
      await announceEnquiry(context, { ...contact, id, lead })
    }
    return null
  })
  if (refusal) throw refusal
}

async function isRepeat({ db, clock }: Context, { email, message }: Contact): Promise<boolean> {
  const recent = await db
    .selectFrom('submissions')
    .select('email')
    .where('submitted_at', '>', clock.now() - repeatWindow)
    .where('message', '=', message)
    .execute()
  return recent.some((earlier) => addressKey(earlier.email) === addressKey(email))
}

async function storeSubmission({ db, clock }: Context, contact: Contact, ipAddress: string): Promise<number> {
  const { id } = await db
    .insertInto('submissions')
    .values({ ...contact, agree: contact.agree ? 1 : 0, ip_address: ipAddress, submitted_at: clock.now() })
    .returning('id')
    .executeTakeFirstOrThrow()
  return id
}
