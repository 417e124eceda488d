import { second } from '../../../client/shared/durations.ts'

const firstFaultGap = 50
const longestFaultGap = 10 * second
/** Timers fire late. Making up for this much of it keeps a high rate without allowing a burst. */
const catchUp = 5

/** Spaces messages out: by the configured rate, and further while the relay is in trouble. Times are monotonic. */
export class Pacer {
  private readonly rateGap: number
  private faultGap = 0
  private lastFaultAt = Number.NEGATIVE_INFINITY
  private nextAt = 0

  constructor(messagesASecond: number) {
    this.rateGap = messagesASecond > 0 ? second / messagesASecond : 0
  }

  private get gap(): number {
    return Math.max(this.rateGap, this.faultGap)
  }

  /** How many messages may start now. */
  allowance(now: number): number {
    if (now < this.nextAt) return 0
    return this.gap === 0 ? Number.POSITIVE_INFINITY : 1 + Math.floor(Math.min(now - this.nextAt, catchUp) / this.gap)
  }

  delay(now: number): number {
    return Math.max(0, this.nextAt - now)
  }

  started(count: number, now: number): void {
    if (count > 0) this.nextAt = Math.max(this.nextAt, now - catchUp) + count * this.gap
  }

  relayFailed(startedAt: number, now: number): void {
    // Messages that were in flight together fail together, and that is one fault.
    if (startedAt < this.lastFaultAt) return
    this.lastFaultAt = now
    this.faultGap = Math.min(Math.max(2 * this.gap, firstFaultGap), longestFaultGap)
    this.nextAt = now + this.gap
  }

  relayAnswered(now: number): void {
    if (this.faultGap === 0) return
    this.faultGap = this.faultGap < 1 ? 0 : Math.min(this.faultGap, second) * 0.9
    this.nextAt = Math.min(this.nextAt, now + this.gap)
  }
}
