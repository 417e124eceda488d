import { meanings, type Outcome, relayLimits } from '../../mail/relay-answers.ts'
import type { ClaimedMail } from '../queue/claim.ts'

/**
 * A relay that refuses all mail answers just like one that refuses a single recipient. A campaign shows which it is by
 * its numbers. A reply or a confirmation cannot, so it waits, and fails only if it is refused again after other mail
 * has passed.
 */
export class SuspectRefusals {
  /** For each mail that waits, how many the relay had taken when it was refused. */
  private readonly sentBefore = new Map<number, number>()
  private sent = 0
  /** When the relay last took a mail, unless it has refused one since. */
  private workedAt: number | null = null

  /** Returns the outcome as it is to be recorded. */
  judge({ id, kind }: ClaimedMail, outcome: Outcome, now: number): Outcome {
    if (outcome.kind === 'sent') {
      this.sent++
      this.workedAt = now
      this.sentBefore.delete(id)
    }
    const { suspect } = meanings[outcome.kind]
    if (suspect === undefined) return outcome
    const hasJustWorked = this.workedAt !== null && now - this.workedAt <= relayLimits.trustedFor
    this.workedAt = null
    // Whoever sends a test is watching, and wants the answer.
    if (kind === 'campaign' || kind === 'test') return outcome

    const earlier = this.sentBefore.get(id)
    const isSuspect = earlier === undefined ? suspect === 'always' || !hasJustWorked : earlier === this.sent
    if (isSuspect) this.sentBefore.set(id, this.sent)
    else this.sentBefore.delete(id)
    return isSuspect ? { ...outcome, kind: 'relay_blocked' } : outcome
  }
}
