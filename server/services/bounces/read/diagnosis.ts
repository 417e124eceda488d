import { badSenderCodes, deadAddressCodes } from '../../../mail/relay-answers.ts'
import { oneLine } from '../../../one-line.ts'
import type { Finding } from '../report.ts'
import { addressPattern } from './addresses.ts'
import * as phrases from './phrases.ts'

export type Diagnosis = Pick<Finding, 'kind' | 'reason'>

const longestAccount = 4000
const longestReason = 500
// The look-arounds keep out parts of IP addresses, version numbers and phone numbers.
const statusCode = /(?<![\w.])[45]\.[0-7]\.\d{1,3}(?!\.?\d)/g
const replyCode = /(?<![\w.:/=+-])[45][0-7]\d(?=[ :-])(?![ -](\d{3}[ -])?\d{4}\b)/
const anyCode = new RegExp(`${replyCode.source}|${statusCode.source}`)
/** A report can also say that the domain does not exist. */
const hardCodes = [...deadAddressCodes, '5.4.4']
const vagueCode = /^5\.(0\.\d+|[15]\.0)$/

/**
 * Hard or soft, by the first of the accounts that settles it, so give the most exact one first. What none settles is
 * soft unless the caller knows better: dropping a live address costs more than mailing a dead one twice more.
 */
export function diagnose(accounts: string[], otherwise: 'hard' | 'soft' = 'soft'): Diagnosis {
  const lines = accounts.map((account) => oneLine(account.slice(0, longestAccount))).filter(Boolean)
  const isAboutSender = lines.some((line) => phrases.refusedBeforeRecipient.test(line))
  for (const line of lines) {
    const kind = isAboutSender ? 'soft' : judge(line)
    if (kind) return { kind, reason: line.slice(0, longestReason) }
  }
  return { kind: otherwise, reason: lines[0]?.slice(0, longestReason) ?? 'The report gives no reason.' }
}

/** The first answer of a mail server that a text quotes. The advice around it speaks of every possible cause. */
export function quotedReply(notice: string): string {
  // Microsoft 365 gives a code of its own first, and the server's answer further down.
  const text = notice.slice(Math.max(0, notice.search(/^(reported )?error:\s+[45]\d\d /im)))
  const at = text.search(anyCode)
  if (at < 0) return ''
  // Sendmail follows any refusal with a line of its own that says "User unknown".
  const [reply = ''] = text.slice(at).split(/\n(?=[ \t]*\n|[45]\d\d [^\n]*\.\.\. |>>>|<<< [45]\d\d )/)
  return reply
}

/** Words outrank codes, since many servers give one code for every refusal. */
function judge(account: string): 'hard' | 'soft' | null {
  // An address, a link or a host's name may hold any word.
  const text = account.replace(addressPattern, '').replace(/https?:\/\/\S+|\b[a-z][\w-]{0,62}(\.[\w-]+){2,}/gi, '')
  const words = oneLine(text.replace(/\b[45]\d\d-[45]\.\d\.\d+|<>/g, ''))
  const code = text.match(statusCode)?.find((code) => !vagueCode.test(code)) ?? ''

  // Gmail gives this status for a domain that does not exist.
  if (code === '4.0.0' && /nxdomain/i.test(words)) return 'hard'
  const isTemporary = (code || replyCode.exec(text)?.[0])?.startsWith('4')
  if (isTemporary || code === '5.2.2' || phrases.mailboxFull.test(words)) return 'soft'
  if (badSenderCodes.includes(code) || phrases.senderAtFault.test(words)) return 'soft'
  if (phrases.noSuchAddress.test(words)) return 'hard'
  if (code.startsWith('5.7.')) return 'soft'
  if (phrases.noSuchDomain.test(words)) return 'hard'
  if (phrases.refusedForNow.test(words)) return 'soft'
  if (code) return hardCodes.includes(code) ? 'hard' : 'soft'
  return phrases.vaguelyNoSuchAddress.test(words) ? 'hard' : null
}
