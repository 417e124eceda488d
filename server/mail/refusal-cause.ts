import { oneLine } from '../one-line.ts'
import * as phrases from './refusal-phrases.ts'

/**
 * `hard`: the address or its domain does not exist. `blocked`: the sender or the mail was refused, which says nothing
 * about the reader. `soft`: any other failure.
 */
export type RefusalCause = 'hard' | 'soft' | 'blocked'

// The look-arounds keep out parts of IP addresses, version numbers and phone numbers.
export const statusCode = /(?<![\w.])[45]\.[0-7]\.\d{1,3}(?!\.?\d)/g
export const replyCode = /(?<![\w.:/=+-])[45][0-7]\d(?=[ :-])(?![ -](\d{3}[ -])?\d{4}\b)/

// RFC 3463's codes for a mailbox or domain that does not exist, and RFC 7505's for one that takes no mail. Not 5.1.3,
// 5.2.1 or 5.4.4, which servers also give for a blocklist, a busy mailbox and a name server's fault.
const deadAddressCodes = ['5.1.1', '5.1.2', '5.1.6', '5.1.10']
export const badSenderCodes = ['5.1.7', '5.1.8']
const vagueCode = /^5\.(0\.\d+|[15]\.0)$/
/** Authentication, encryption and reputation (x.7.x), less the two general codes and those for a closed mailbox. */
const senderPolicyCode = /^[45]\.7\.(?!(0|1|2|13|17|18|12\d|13[3-8])$)/
const address = /[^\s<>@]{1,64}@[^\s<>]+/g
const linkOrHost = /https?:\/\/\S+|\b[a-z][\w-]{0,62}(\.[\w-]+){2,}/gi

interface Refusal {
  /** "5.1.1", or empty if it gives none that means anything. */
  status: string
  isTemporary: boolean
  /** Without addresses, links and host names, which may hold any word. */
  words: string
  wordsAndLinks: string
  isAfterBody: boolean
}

const isSendersFault = ({ status, words, wordsAndLinks }: Refusal): boolean =>
  badSenderCodes.includes(status) ||
  senderPolicyCode.test(status) ||
  phrases.senderAtFault.test(words) ||
  phrases.sendingQuotaSpent.test(words) ||
  phrases.blocklistName.test(wordsAndLinks)

const isFilterInDisguise = ({ isAfterBody, status, words }: Refusal): boolean =>
  isAfterBody &&
  phrases.noSuchAddress.test(words) &&
  !deadAddressCodes.includes(status) &&
  !phrases.noSuchYahooAccount.test(words)

/** The first that fits decides. Words outrank codes, since many servers give one code for every refusal. */
const rules: [cause: RefusalCause, fits: (refusal: Refusal) => boolean][] = [
  // Gmail gives this status for a domain that does not exist.
  ['hard', ({ status, words }) => status === '4.0.0' && /nxdomain/i.test(words)],
  ['soft', ({ status, words }) => status.endsWith('.2.2') || phrases.recipientsFilter.test(words)],
  ['soft', ({ words }) => phrases.receivingLimit.test(words)],
  ['blocked', isSendersFault],
  ['soft', ({ words }) => phrases.mailboxFull.test(words) || phrases.nameServerFault.test(words)],
  ['soft', isFilterInDisguise],
  ['hard', ({ isTemporary, words }) => !isTemporary && phrases.noSuchAddress.test(words)],
  ['blocked', ({ status, words }) => status === '5.3.4' || phrases.mailUnwelcome.test(words)],
  ['soft', ({ isTemporary, status }) => isTemporary || status.startsWith('5.7.')],
  ['hard', ({ words }) => phrases.noSuchDomain.test(words)],
  ['soft', ({ words }) => phrases.refusedForNow.test(words)],
  ['hard', ({ status }) => deadAddressCodes.includes(status)],
  ['soft', ({ status }) => status !== ''],
]

/** What a server's answer, such as "550 5.1.1 No such user", lays a failure to. Null if it does not say. */
export function causeOfRefusal(answer: string, isAfterBody = false): RefusalCause | null {
  const refusal = takeApart(answer, isAfterBody)
  return rules.find(([, fits]) => fits(refusal))?.[0] ?? null
}

/** For an answer with no clearer cause: "550 Mailbox unavailable" mostly means that there is none. */
export function hintsAtDeadAddress(answer: string): boolean {
  return phrases.vaguelyNoSuchAddress.test(takeApart(answer, false).words)
}

function takeApart(answer: string, isAfterBody: boolean): Refusal {
  const wordsAndLinks = answer.replace(address, '')
  const text = wordsAndLinks.replace(linkOrHost, '')
  const words = oneLine(text.replace(/\b[45]\d\d-[45]\.\d\.\d+|<>/g, ''))
  const status = text.match(statusCode)?.find((code) => !vagueCode.test(code)) ?? ''
  const isTemporary = (status || replyCode.exec(text)?.[0])?.startsWith('4') ?? false
  return { status, isTemporary, words, wordsAndLinks, isAfterBody }
}
