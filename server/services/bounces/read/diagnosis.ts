import {
  causeOfRefusal,
  hintsAtDeadAddress,
  type RefusalCause,
  replyCode,
  statusCode,
} from '../../../mail/refusal-cause.ts'
import { refusedAfterBody, refusedBeforeRecipient } from '../../../mail/refusal-phrases.ts'
import { oneLine } from '../../../one-line.ts'
import type { Finding } from '../report.ts'

type Diagnosis = Pick<Finding, 'kind' | 'reason'>

const longestAccount = 4000
const longestReason = 500
const anyCode = new RegExp(`${replyCode.source}|${statusCode.source}`)

/**
 * The cause, by the first of the accounts that settles it, so give the most exact one first. What none settles is soft
 * unless the caller knows better: dropping a live address costs more than mailing a dead one twice more.
 */
export function diagnose(accounts: string[], otherwise: RefusalCause = 'soft'): Diagnosis {
  const lines = accounts.map((account) => oneLine(account.slice(0, longestAccount))).filter(Boolean)
  const isAboutSender = lines.some((line) => refusedBeforeRecipient.test(line))
  const isAfterBody = lines.some((line) => refusedAfterBody.test(line))
  for (const line of lines) {
    const kind = isAboutSender ? 'blocked' : (causeOfRefusal(line, isAfterBody) ?? (hintsAtDeadAddress(line) && 'hard'))
    if (kind) return { kind, reason: line.slice(0, longestReason) }
  }
  return { kind: otherwise, reason: lines[0]?.slice(0, longestReason) ?? 'The report gives no reason.' }
}

/** For an event that a relay has already labelled. The server's words may soften a bounce, but never harden it. */
export function diagnoseLabelled(label: Finding['kind'], said: (string | null | undefined)[]): Diagnosis {
  const { kind, reason } = diagnose([said.filter(Boolean).join(' ')], label === 'hard' ? 'hard' : 'soft')
  const isBounce = label === 'hard' || label === 'soft'
  return { kind: isBounce && kind !== 'hard' ? kind : label, reason }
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
