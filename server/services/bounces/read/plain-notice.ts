import { mailboxFull, noSuchAddress, noSuchDomain } from '../../../mail/refusal-phrases.ts'
import { oneLine } from '../../../one-line.ts'
import type { Finding } from '../report.ts'
import { addressesIn } from './addresses.ts'
import { diagnose, quotedReply } from './diagnosis.ts'
import { fieldValue } from './fields.ts'
import type { Parts } from './parts.ts'
import { accountsIn, mostRecipients } from './passages.ts'
import * as phrases from './phrases.ts'

const otherParty = /(\b(from|sender|reply-to|message-id|contact)|send mail to)\W{0,8}[^\s@]{1,64}@\S+/gi
const listedAddress = /^[ \t<>"*-]{0,20}[^\s@]{1,64}@\S+/gm

/** A bounce written only for people, as Exim, qmail, Exchange and others send. */
export function readPlainNotice(parts: Parts): Finding[] {
  if (!reportsFailure(parts)) return []
  const recipients = failedRecipients(parts).slice(0, mostRecipients)
  const accountsOf = accountsIn(parts.notice, recipients)
  return (recipients.length > 0 ? recipients : [null]).map((email) => ({ email, ...diagnose(accountsOf(email)) }))
}

function reportsFailure({ headers, subject, notice }: Parts): boolean {
  const words = oneLine(notice)
  if (phrases.noFailureSubject.test(subject)) return false
  if (phrases.stillTrying.test(words) && !phrases.givenUp.test(words)) return false
  if (fieldValue(headers, 'x-failed-recipients')) return true
  // A subject alone is no proof: "Delivery status" also heads a receipt.
  const signs = [phrases.deliveryFailed, noSuchAddress, noSuchDomain, mailboxFull]
  return signs.some((sign) => sign.test(`${subject} ${words}`)) || quotedReply(notice) !== ''
}

/** From the surest source that names any. */
function failedRecipients({ headers, notice, returned }: Parts): string[] {
  const senders = addressesIn(
    [fieldValue(headers, 'to'), fieldValue(headers, 'from'), fieldValue(returned, 'from')].join(' '),
  )
  const othersIn = (text: string | undefined): string[] =>
    addressesIn(text).filter((address) => !senders.includes(address) && !phrases.mailSystemSender.test(address))
  const text = notice.replace(otherParty, '')

  const sources = [
    addressesIn(fieldValue(headers, 'x-failed-recipients')),
    othersIn(text.match(listedAddress)?.join(' ')),
    othersIn(text).slice(0, 1),
    addressesIn(fieldValue(returned, 'to')).slice(0, 1),
  ]
  return sources.find((addresses) => addresses.length > 0) ?? []
}
