import type { Finding, Report } from '../report.ts'
import { readSesNotification } from './amazon-ses.ts'
import { readComplaint } from './complaint.ts'
import { readDeliveryStatus } from './delivery-status.ts'
import { quotedReply } from './diagnosis.ts'
import { fieldValue } from './fields.ts'
import { type Parts, splitMessage } from './parts.ts'
import { answerSubject, failureSubject, mailSystemSender, plainlyUndelivered } from './phrases.ts'
import { readPlainNotice } from './plain-notice.ts'

/** A report and the headers that it returns come first. What lies past this is the returned mail's body. */
export const bytesWorthReading = 512 * 1024

const mostWrappings = 3
const noReport: Report = { findings: [], evidence: '' }

/** What a message says, without acting on it. Anyone can mail anything, so no content makes this fail. */
export async function readReport(message: Buffer, wrappings = 0): Promise<Report> {
  const parts = await splitMessage(message.subarray(0, bytesWorthReading))
  // Our own mail may well be about failed deliveries.
  if (!parts || (wrappings > 0 && isOurMail(parts))) return noReport
  const report = readSesNotification(parts.notice) ?? { findings: findingsIn(parts), evidence: parts.whole }

  // A gateway or a colleague may pass a report on as an attachment, and it knows more than their covering note.
  const isWrapper = parts.enclosed && !parts.status && !report.findings.some(({ kind }) => kind === 'complaint')
  if (!isWrapper || wrappings >= mostWrappings) return report
  const inner = await readReport(Buffer.from(parts.enclosed), wrappings + 1)
  return inner.findings.length > 0 ? inner : report
}

function isOurMail({ headers }: Parts): boolean {
  return fieldValue(headers, 'x-cipher-mail') !== undefined
}

function findingsIn(parts: Parts): Finding[] {
  const complaints = readComplaint(parts)
  if (complaints) return complaints
  return isFromMailSystem(parts) ? (readDeliveryStatus(parts) ?? readPlainNotice(parts)) : []
}

/** A person's answer names our mail too, and may well say "no longer exists" or quote a bounce. */
function isFromMailSystem({ headers, subject, notice, status }: Parts): boolean {
  const header = (name: string): string => fieldValue(headers, name) ?? ''
  if (status || header('x-failed-recipients') || /delivery-status/i.test(header('content-type'))) return true

  const isDaemon = mailSystemSender.test(header('from'))
  // Mostly a read receipt, but Dovecot reports a full mailbox in this form.
  if (/disposition-notification/i.test(header('content-type'))) return isDaemon
  const quotesReply = quotedReply(notice) !== ''
  if (answerSubject.test(subject)) return isDaemon && quotesReply
  // Vacation replies have an empty return path too, and a phone number can look like a reply code.
  const isAutoReply = /auto-replied/i.test(header('auto-submitted'))
  const saysSo = (plainlyUndelivered.test(notice) && !isAutoReply) || /\b[45]\d\d[ -]#?[45]\.\d\.\d/.test(notice)
  return isDaemon || failureSubject.test(subject) || (header('return-path') === '<>' && saysSo)
}
