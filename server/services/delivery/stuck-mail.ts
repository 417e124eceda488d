import { meanings, type Outcome, relayLimits } from '../../mail/relay-answers.ts'
import type { ClaimedMail } from '../queue/claim.ts'

interface Strikes {
  count: number
  /** How many mails the relay had taken when it last turned this one away. */
  sentBefore: number
}

/**
 * A relay that cannot take one mail answers just like a relay that is down. Only other mail can tell the two apart,
 * so this notes which mail to pass over next, and defers one that keeps failing while others pass.
 */
export class StuckMailDetector {
  private readonly byMail = new Map<number, Strikes>()
  private sent = 0
  /** The mail that the relay turned away last, until it takes one again. */
  lastTurnedAway: ClaimedMail | undefined

  /** Returns the outcome as it is to be recorded. */
  judge(mail: ClaimedMail, outcome: Outcome): Outcome {
    if (outcome.kind === 'sent') {
      this.sent++
      this.lastTurnedAway = undefined
    }
    if (meanings[outcome.kind].sender !== 'slow_down') {
      this.byMail.delete(mail.id)
      return outcome
    }

    const earlier = this.byMail.get(mail.id)
    const count = (earlier?.count ?? 0) + (earlier?.sentBefore === this.sent ? 0 : 1)
    this.byMail.set(mail.id, { count, sentBefore: this.sent })
    if (count >= relayLimits.strikesToDefer) return { ...outcome, kind: 'deferred' }
    this.lastTurnedAway = mail
    return outcome
  }
}
