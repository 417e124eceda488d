import { day, hour, minute, second } from '../../client/shared/durations.ts'
import { badSenderCodes, causeOfRefusal } from './refusal-cause.ts'
import { mailboxFull, sendingQuotaSpent } from './refusal-phrases.ts'

// All that Cipher makes of a relay's answers: `failureRules` sorts each into a kind, and `meanings` says what follows.
// server/services/delivery carries that out, and decides nothing about a kind by itself.

interface Meaning {
  /** `retry_later` backs off and uses up the mail's time. `requeue` costs it nothing. */
  mail: 'sent' | 'unknown' | 'retry_later' | 'requeue' | { failure: 'dead_address' | 'refused' }
  /** Only a campaign's mail speaks for a subscription: a typo in a test or an enquiry does not. */
  subscriber?: 'suppress'
  /**
   * `slow_down` spaces out all mail. `pause` pauses the mail's campaign, or alerts an admin if it has none.
   * `await_quota` does the same, but the campaign goes on by itself.
   */
  sender?: 'slow_down' | 'pause' | 'await_quota'
  /** When the fault may be the relay's. A reply or confirmation then waits until other mail passes. */
  suspect?: 'always' | 'unless_trusted'
  /** Its effect on a campaign's run of mails that did not get through: see `relayLimits.longestBadRun`. */
  badRun?: 'ends' | 'counts'
}

export type OutcomeKind =
  | 'sent'
  | 'dead_address'
  | 'does_not_fit'
  | 'refused'
  | 'deferred'
  | 'relay_busy'
  | 'relay_blocked'
  | 'quota_spent'
  | 'unknown'

export interface Outcome {
  kind: OutcomeKind
  detail: string
}

export const meanings: Record<OutcomeKind, Meaning> = {
  sent: { mail: 'sent', badRun: 'ends' },
  // This mailbox does not exist.
  dead_address: { mail: { failure: 'dead_address' }, subscriber: 'suppress', suspect: 'unless_trusted' },
  // The mailbox is full, or the message too large.
  does_not_fit: { mail: { failure: 'refused' }, badRun: 'counts', suspect: 'unless_trusted' },
  // Refused for good, for a reason that says nothing about the mailbox.
  refused: { mail: { failure: 'refused' }, badRun: 'counts', suspect: 'always' },
  // This recipient should be tried again later.
  deferred: { mail: 'retry_later' },
  // The relay as a whole is down or wants less mail.
  relay_busy: { mail: 'requeue', sender: 'slow_down' },
  // No mail will pass until a person mends something, such as the login.
  relay_blocked: { mail: 'requeue', sender: 'pause' },
  // No mail will pass until the relay's allowance for the hour or the day is back.
  quota_spent: { mail: 'requeue', sender: 'await_quota' },
  // The connection broke after the whole message was written, so it may or may not arrive.
  unknown: { mail: 'unknown', badRun: 'counts' },
}

export const relayLimits = {
  /** The waits between a deferred mail's tries, then the wait between all later ones, and when it is given up. */
  backOff: [2 * second, 5 * second, 10 * second, 30 * second, minute, 5 * minute, 15 * minute, 30 * minute],
  longestBackOff: hour,
  retryWindow: day,
  /** How long a single mail waits after `pause`, since it has no campaign that could be paused. */
  blockedRetryDelay: minute,
  /** A relay is trusted for this long after it took a mail, or until it refuses one. */
  trustedFor: minute,
  /** How often the server tries whether a quota is back. */
  quotaRetryDelay: 15 * minute,
  /** One refusal is about a recipient, but this many in a row are about us. The campaign pauses, and they wait again. */
  longestBadRun: 10,
  /** A mail that meets `slow_down` this often, while others pass in between, counts as deferred. */
  strikesToDefer: 3,
  /** An admin is alerted when every answer has been `slow_down` for this long, or a message has had no answer. */
  alertWhenDownFor: minute,
}

const otherLimitWords = /\b(rate|size|connections?|receiving|this (user|recipient|mailbox))\b/i
const slowDownWords = /throttl|rate.?limit|sending rate|too many (messages|connections)|slow down/i

/** A failed try, such as "550 5.1.1 No such user" in answer to RCPT TO. */
interface Failure {
  /** 550, or 0 if the relay gave no answer. */
  code: number
  /** "5.1.1", or empty. */
  status: string
  /** "RCPT TO". */
  command: string
  /** nodemailer's own name for it, such as "EAUTH". */
  errorName: string
  said: string
  /** What it said, less any address, whose owner may have put any word in it. */
  words: string
  bodyEnded: boolean
  isRestricted: boolean
}

const isUnanswered = ({ code }: Failure): boolean => code < 400
const isTemporary = ({ code }: Failure): boolean => code < 500 || code === 503
const isAboutThisMail = ({ command }: Failure): boolean => command === 'RCPT TO' || command === 'DATA'

const isRelayBusy = (failure: Failure): boolean =>
  !isAboutThisMail(failure) ||
  [421, 454, 503].includes(failure.code) ||
  (slowDownWords.test(failure.words) && !failure.status.startsWith('4.2.')) ||
  (failure.command === 'DATA' && failure.status.startsWith('4.3.'))

/** Google says 5.4.5, and Microsoft 365 554 5.2.0. Under x.2.1 and x.2.2, a quota is the recipient's. */
const isQuotaSpent = ({ code, status, words }: Failure): boolean =>
  status === '5.4.5' ||
  (sendingQuotaSpent.test(words) && !/^.\.2\.[12]$/.test(status) && !otherLimitWords.test(words)) ||
  (code === 554 && status === '5.2.0' && !/mailbox|denied|spam/i.test(words))

const isPasswordLoginOff = ({ status, words }: Failure): boolean =>
  (status === '5.7.30' && !/dkim|requiretls/i.test(words)) ||
  /(basic |smtpclient)authentication is disabled/i.test(words)

const isBadSender = ({ command, status, said }: Failure): boolean =>
  command === 'MAIL FROM' ||
  badSenderCodes.includes(status) ||
  /sender address rejected|storedrv\.submission/i.test(said)

const isDeadAddress = ({ command, said }: Failure): boolean => command === 'RCPT TO' && causeOfRefusal(said) === 'hard'

const doesNotFit = ({ status, words }: Failure): boolean =>
  ['5.2.2', '5.2.3', '5.3.4'].includes(status) || (mailboxFull.test(words) && /mail ?box|inbox/i.test(words))

const badLogin = 'The relay refused the login; check the user and password in CIPHER_SMTP_URL'
const passwordLoginOff =
  'Microsoft 365 takes no password for this mailbox, right or wrong; have its admin allow that, or send through a connector or another relay'
const noTlsForRestricted = 'The relay does not offer TLS, so the restricted mail was not sent'
const appPasswordNeeded = "Google does not take the account's own password; put an app password in CIPHER_SMTP_URL"

/** The first rule that fits gives the kind, and the words that an admin reads. With none, the mail was refused. */
const failureRules: [kind: OutcomeKind, summary: string, fits: (failure: Failure) => boolean][] = [
  ['unknown', 'The connection broke after the message was written', (f) => isUnanswered(f) && f.bodyEnded],
  [
    'relay_blocked',
    "The relay's TLS certificate was not accepted",
    (f) => isUnanswered(f) && /certificate/i.test(f.said),
  ],
  ['relay_busy', 'The relay cannot be reached', isUnanswered],
  ['quota_spent', "The relay's sending quota is used up", isQuotaSpent],
  ['relay_busy', 'The relay is not taking mail', (f) => isTemporary(f) && isRelayBusy(f)],
  ['deferred', 'Deferred', isTemporary],
  ['relay_blocked', passwordLoginOff, isPasswordLoginOff],
  ['relay_blocked', appPasswordNeeded, (f) => /application-specific password/i.test(f.words)],
  ['relay_blocked', badLogin, (f) => f.errorName === 'EAUTH' || f.code === 530],
  ['relay_blocked', noTlsForRestricted, (f) => f.errorName === 'ETLS' && f.isRestricted],
  ['relay_blocked', 'The relay does not offer TLS, so the login was not sent', (f) => f.errorName === 'ETLS'],
  ['relay_blocked', 'The relay refused the sender; check CIPHER_MAIL_FROM', isBadSender],
  ['relay_blocked', 'The relay refused the connection', (f) => !isAboutThisMail(f)],
  ['dead_address', 'No such mailbox', isDeadAddress],
  ['does_not_fit', 'Refused', doesNotFit],
]

/** What nodemailer adds to an error. */
interface SmtpError extends Error {
  code?: string
  command?: string
  response?: string
  responseCode?: number
}

export function classifyFailure(thrown: unknown, bodyEnded: boolean, isRestricted = false): Outcome {
  const error: SmtpError = thrown instanceof Error ? thrown : new Error(String(thrown))
  const { code: errorName = '', command = '', responseCode: code = 0 } = error
  const said = (error.response ?? error.message).replace(/\s+/g, ' ').trim().slice(0, 500)
  const words = said.replace(/[^\s<>]+@[^\s<>]+/g, '')
  const status = /(?<![\d.])[45]\.\d{1,3}\.\d{1,3}(?!\.?\d)/.exec(words)?.[0] ?? ''

  const failure = { code, status, command, errorName, said, words, bodyEnded, isRestricted }
  const [kind, summary] = failureRules.find(([, , fits]) => fits(failure)) ?? (['refused', 'Refused'] as const)
  return { kind, detail: `${summary}: ${said}` }
}
