import type { Context } from '../../context.ts'
import { type Enquiry, enquiryMail } from '../../mail/templates/enquiry.tsx'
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

  const details = Object.entries({ Name: enquiry.name, Email: enquiry.email, Country: enquiry.country })
  const lines = details.flatMap(([label, value]) => (value ? [`${label}: ${value}`] : []))
  await queueChatNotice(context, {
    title: 'New enquiry from the contact form',
    text: [...lines, '', enquiry.message].join('\n'),
    link: `/admin/submissions?open=${enquiry.id}`,
    submissionId: enquiry.id,
  })
}
