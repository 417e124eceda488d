import { leadFacts } from '../../../client/shared/admin/leads.ts'
import type { Context } from '../../context.ts'
import { contactFacts, type Enquiry, enquiryMail } from '../../mail/templates/enquiry.tsx'
import { queueChatNotice } from '../chat/queue.ts'
import { queueSubmissionMail } from './mail.ts'

/** Only queues, so that a dead relay or webhook neither delays nor fails the visitor. */
export async function announceEnquiry(context: Context, enquiry: Enquiry): Promise<void> {
  const { config } = context
  await queueSubmissionMail(context, enquiry.id, {
    kind: 'enquiry',
    message: enquiryMail(config, enquiry),
    recipients: [config.salesEmail],
  })

  // The lead comes last, since it is what a chat with short messages should cut.
  const parts = [asLines(contactFacts(enquiry)), enquiry.message, asLines(leadFacts(enquiry.lead))]
  await queueChatNotice(context, {
    title: 'New enquiry from the contact form',
    text: parts.filter(Boolean).join('\n\n'),
    link: `/admin/submissions?open=${enquiry.id}`,
    submissionId: enquiry.id,
  })
}

function asLines(facts: [label: string, value: string][]): string {
  return facts.map((fact) => fact.join(': ')).join('\n')
}
