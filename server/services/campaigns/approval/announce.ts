import { approvalPath } from '../../../../client/shared/admin/approval-rules.ts'
import { addressKey } from '../../../../client/shared/email-address.ts'
import { plural } from '../../../../client/shared/plural.ts'
import type { Context } from '../../../context.ts'
import { noticeMail } from '../../../mail/templates/notice.tsx'
import { queueChatNotice } from '../../chat/queue.ts'
import { queueMail } from '../../queue/queue.ts'
import type { Approver } from './approvers.ts'
import { isConfidential, type Request } from './requests.ts'

// The chat never has a subject or a list's name. Mail has the subject, unless the request is confidential.

export function nameOfRequest({ kind, campaign_id: id }: Pick<Request, 'kind' | 'campaign_id'>): string {
  return kind === 'send' ? `Campaign ${id}` : `A correction of campaign ${id}`
}

/** One mail for each approver, and one chat notice. If no approver has an address, the sales address gets the mail. */
export async function announceRequest(
  context: Context,
  request: Request,
  approvers: Approver[],
  recipients: number,
): Promise<void> {
  const title = `${nameOfRequest(request)} waits for approval`
  const reach = recipients > 0 ? ` It would be mailed to ${plural(recipients, 'recipient')}.` : ''
  const text = `${request.asked_by} asks for approval.${reach}`
  const addresses = new Map(approvers.flatMap(({ email }) => (email ? [[addressKey(email), email]] : [])))
  const to = addresses.size > 0 ? [...addresses.values()] : [context.config.salesEmail]
  await mailNotice(context, request, to, { subject: title, text, label: 'Review it' })
  await queueChatNotice(context, { title, text, link: approvalPath(request.campaign_id) })
}

/** Tells the asker. One with no address, such as cron, is told of a rejection through the sales address. */
export async function announceDecision(context: Context, request: Request): Promise<void> {
  const { state, asked_by, decided_by, reason } = request
  const account = context.db.selectFrom('admins').select('email').where('username', '=', asked_by)
  const to = (await account.executeTakeFirst())?.email ?? (state === 'rejected' && context.config.salesEmail)
  if (!to) return
  const why = isConfidential(request)
    ? 'The reason is in the back office, since it may quote the text.'
    : `Reason: ${reason}`
  const text = `${decided_by} ${state} the request of ${asked_by}.${reason ? `\n\n${why}` : ''}`
  await mailNotice(context, request, [to], {
    subject: `${nameOfRequest(request)} was ${state}`,
    text,
    label: 'Open it',
  })
}

async function mailNotice(
  context: Context,
  request: Request,
  recipients: string[],
  { subject, text, label }: Record<'subject' | 'text' | 'label', string>,
): Promise<void> {
  const message = noticeMail(context.config, {
    subject,
    text: isConfidential(request) ? text : `${text}\n\nSubject: ${request.subject}`,
    link: { label, path: approvalPath(request.campaign_id) },
  })
  await queueMail(context, { kind: 'notice', message, recipients })
}
