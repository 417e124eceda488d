import type { Outcome, OutcomeKind } from './transport.ts'

/** What nodemailer adds to an error. */
interface SmtpError extends Error {
  code?: string
  command?: string
  response?: string
  responseCode?: number
}

// RFC 3463's codes for a mailbox or domain that does not exist, and RFC 7505's for one that takes no mail.
export const deadAddressCodes = ['5.1.1', '5.1.2', '5.1.3', '5.1.6', '5.1.10', '5.2.1']
export const badSenderCodes = ['5.1.7', '5.1.8']
const deadAddressWords = /(no such|unknown|invalid) (user|mailbox|recipient)|(user|mailbox) (unknown|not found)/i
const slowDownWords = /throttl|rate.?limit|sending rate|too many (messages|connections)|slow down/i

export function classifyFailure(failure: unknown, bodyEnded: boolean): Outcome {
  const error: SmtpError = failure instanceof Error ? failure : new Error(String(failure))
  const said = (error.response ?? error.message).replace(/\s+/g, ' ').trim().slice(0, 500)
  const outcome = (kind: OutcomeKind, what: string): Outcome => ({ kind, detail: `${what}: ${said}` })
  const { code, command = '', responseCode = 0 } = error

  if (responseCode < 400) {
    if (bodyEnded) return outcome('unknown', 'The connection broke after the message was written')
    if (/certificate/i.test(said)) return outcome('relay_blocked', "The relay's TLS certificate was not accepted")
    return outcome('relay_busy', 'The relay cannot be reached')
  }

  const isAboutThisMail = command === 'RCPT TO' || command === 'DATA'
  // An answer often quotes the address, whose owner may have put any word in it.
  const words = said.replace(/[^\s<>]+@[^\s<>]+/g, '')
  const status = /(?<![\d.])[45]\.\d{1,3}\.\d{1,3}(?!\.?\d)/.exec(words)?.[0]

  if (responseCode < 500 || responseCode === 503) {
    const isAboutRelay =
      !isAboutThisMail ||
      [421, 454, 503].includes(responseCode) ||
      (slowDownWords.test(words) && !status?.startsWith('4.2.')) ||
      (command === 'DATA' && status?.startsWith('4.3.'))
    return isAboutRelay ? outcome('relay_busy', 'The relay is not taking mail') : outcome('deferred', 'Deferred')
  }

  if (code === 'EAUTH' || responseCode === 530) {
    return outcome('relay_blocked', 'The relay refused the login; check the user and password in CIPHER_SMTP_URL')
  }
  if (code === 'ETLS') return outcome('relay_blocked', 'The relay does not offer TLS, so the login was not sent')
  if (command === 'MAIL FROM' || badSenderCodes.includes(status ?? '') || /sender address rejected/i.test(said)) {
    return outcome('relay_blocked', 'The relay refused the sender; check CIPHER_MAIL_FROM')
  }
  if (!isAboutThisMail) return outcome('relay_blocked', 'The relay refused the connection')

  const isDead = status ? deadAddressCodes.includes(status) : deadAddressWords.test(said)
  return command === 'RCPT TO' && isDead ? outcome('dead_address', 'No such mailbox') : outcome('refused', 'Refused')
}
