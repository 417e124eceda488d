import type { Outcome } from '../../mail/transport.ts'
import type { ClaimedMail } from './claim.ts'

interface Setback {
  strikes: number
  /** How many mails the relay had taken when it last turned this one away. */
  sentBefore: number
}

const strikesToBlame = 3

/**
 * A relay that chokes on one mail sounds like a relay that is down. Only other mail can tell the two apart, so this
 * makes sure that other mail gets a turn, and blames a mail that keeps failing while others pass.
 */
export class Setbacks {
  private readonly byMail = new Map<number, Setback>()
  private sent = 0
  /** The mail that the relay turned away last, until it takes one again. */
  latest: ClaimedMail | undefined

  /** Returns the outcome as it is to be recorded. */
  judge(mail: ClaimedMail, outcome: Outcome): Outcome {
    if (outcome.kind === 'sent') {
      this.sent++
      this.latest = undefined
    }
    if (outcome.kind !== 'relay_busy') {
      this.byMail.delete(mail.id)
      return outcome
    }

    const earlier = this.byMail.get(mail.id)
    const strikes = (earlier?.strikes ?? 0) + (earlier?.sentBefore === this.sent ? 0 : 1)
    this.byMail.set(mail.id, { strikes, sentBefore: this.sent })
    if (strikes >= strikesToBlame) return { ...outcome, kind: 'deferred' }
    this.latest = mail
    return outcome
  }
}
