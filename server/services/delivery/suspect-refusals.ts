import { meanings, type Outcome } from '../../mail/relay-answers.ts'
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
  private inARow = 0

  /** Returns the outcome as it is to be recorded. */
  judge({ id, kind }: ClaimedMail, outcome: Outcome): Outcome {
    const earlier = this.sentBefore.get(id)
    if (outcome.kind === 'sent') {
      this.sent++
      this.inARow = 0
      this.sentBefore.delete(id)
    }
    const { suspectFrom } = meanings[outcome.kind]
    if (suspectFrom === undefined) return outcome
    this.inARow++
    // Whoever sends a test is watching, and wants the answer.
    if (kind === 'campaign' || kind === 'test') return outcome

    const isSuspect = earlier === undefined ? this.inARow >= suspectFrom : earlier === this.sent
    if (isSuspect) this.sentBefore.set(id, this.sent)
    else this.sentBefore.delete(id)
    return isSuspect ? { ...outcome, kind: 'relay_blocked' } : outcome
  }
}
