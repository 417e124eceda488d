import type { Finding } from '../report.ts'
import { addressesIn } from './addresses.ts'
import { fieldBlocks, fieldValue } from './fields.ts'
import type { Parts } from './parts.ts'

const hiddenAddress = /redacted|undisclosed|^x+@/

/** Feedback also comes of a failed DMARC check, and of mail taken out of the spam folder. */
export function isComplaint(feedbackType: string): boolean {
  return !/^(auth-failure|dkim|not-spam)/i.test(feedbackType)
}

export function complaintsBy(addresses: string[]): Finding[] {
  const named = addresses.filter((address) => !hiddenAddress.test(address))
  const reason = 'The recipient reported a mail as spam.'
  return (named.length > 0 ? named : [null]).map((email) => ({ email, kind: 'complaint', reason }))
}

/** RFC 5965, and Outlook.com's own form, which only adds a header to the returned mail. Null if it is neither. */
export function readComplaint({ headers, status, notice, returned }: Parts): Finding[] | null {
  const isLabelled = /feedback-report/i.test(fieldValue(headers, 'content-type') ?? '')
  const isInText = isLabelled || /^feedback-type:/im.test(notice)
  const fields = fieldBlocks(status || (isInText ? notice : '')).flat()
  const feedbackType = fieldValue(fields, 'feedback-type')
  const outlookRecipient = fieldValue(returned, 'x-hmxmroriginalrecipient')
  if (feedbackType === undefined && outlookRecipient === undefined) return null
  if (feedbackType && !isComplaint(feedbackType)) return []

  const named = fields.filter(({ name }) => name === 'original-rcpt-to' || name === 'removal-recipient')
  return complaintsBy(
    addressesIn(named.map(({ value }) => value).join(' ') || outlookRecipient || fieldValue(returned, 'to')),
  )
}
