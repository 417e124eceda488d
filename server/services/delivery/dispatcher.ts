import { setImmediate } from 'node:timers/promises'
import { second } from '../../../client/shared/durations.ts'
import type { Context } from '../../context.ts'
import { causeOf } from '../../errors.ts'
import { meanings, relayLimits } from '../../mail/relay-answers.ts'
import { transact } from '../../transact.ts'
import { isStillMailable } from '../campaigns/audience.ts'
import { type ClaimedMail, claimMails, nextQueue, type Scope } from '../queue/claim.ts'
import { finishCampaigns } from './advance-campaigns.ts'
import { Pacer } from './pacer.ts'
import { type Attempt, type BadRuns, recordAttempts } from './record-attempts.ts'
import { alertRelayIsSilent } from './relay-alerts.ts'
import type { SendMail } from './send-mail.ts'
import { StuckMailDetector } from './stuck-mail.ts'
import { SuspectRefusals } from './suspect-refusals.ts'

interface DispatchOptions {
  /** Of the sender's lease. */
  epoch: number
  scope: Scope
  sendMail: SendMail
  stop: AbortSignal
}

const idlePollInterval = 100
/** How long an answer waits for the others in flight, since a commit costs more than a fast relay's whole turn. */
const groupingWait = 5
const maxDatabaseFailures = 10

/**
 * Keeps every connection busy. Each round is one commit, which records the answers that have come in and claims a row
 * for each free connection. So a crash can leave at most one row per connection in doubt.
 */
export class Dispatcher {
  private readonly pacer: Pacer
  private readonly stuckMail = new StuckMailDetector()
  private readonly refusals = new SuspectRefusals()
  /** When each mail in flight was handed over, until an admin has been told that it has no answer. */
  private readonly awaited = new Map<number, number>()
  private readonly answered: Attempt[] = []
  private inFlight = 0
  private badRuns: BadRuns = new Map()
  private wake: () => void = () => undefined

  constructor(
    private readonly context: Context,
    private readonly options: DispatchOptions,
  ) {
    this.pacer = new Pacer(context.config.relay ? context.config.sendRate : 0)
  }

  /** Returns once it has been told to stop and every answer is recorded. */
  async run(): Promise<void> {
    const { stop } = this.options
    stop.addEventListener('abort', () => this.wake(), { once: true })
    let failures = 0
    while (!stop.aborted || this.inFlight > 0 || this.answered.length > 0) {
      try {
        const rest = await this.round()
        failures = 0
        await this.rest(rest)
      } catch (error) {
        // The answers are still held, so a database that was only locked or full for a moment loses nothing.
        if (++failures >= maxDatabaseFailures) throw error
        this.context.logger.warn(`Sending is held up: ${causeOf(error)}.`)
        await this.sleep(second)
      }
    }
  }

  /** Returns how long to rest unless an answer comes in. */
  private async round(): Promise<number> {
    const { context, pacer } = this
    await this.alertIfUnanswered()
    const attempts = [...this.answered]
    const free = this.options.stop.aborted ? 0 : context.config.smtpConnections - this.inFlight
    const room = Math.min(free, pacer.allowance(performance.now()))

    // An idle sender only reads, and so never stands in another writer's way.
    const hasWork = attempts.length > 0 || (room > 0 && (await nextQueue(context, this.options.scope)))
    const rows = hasWork ? await this.commit(attempts, room) : []
    const claimed = rows.filter(({ status }) => status === 'sending')
    pacer.started(claimed.length, performance.now())
    for (const mail of claimed) void this.deliver(mail)

    if (rows.length > 0 && claimed.length < free) return pacer.delay(performance.now())
    return room === 0 && free > 0 ? Math.min(pacer.delay(performance.now()), idlePollInterval) : idlePollInterval
  }

  private async alertIfUnanswered(): Promise<void> {
    const [longestSince = Number.POSITIVE_INFINITY] = this.awaited.values()
    if (this.context.clock.now() - longestSince <= relayLimits.alertWhenDownFor) return
    this.awaited.clear()
    await alertRelayIsSilent(this.context)
  }

  private async commit(attempts: Attempt[], room: number): Promise<ClaimedMail[]> {
    let { badRuns } = this
    const rows = await transact(this.context, async (context) => {
      badRuns = await recordAttempts(context, attempts, this.badRuns)
      const queue = room > 0 && (await nextQueue(context, this.options.scope, this.stuckMail.lastTurnedAway))
      if (queue) {
        const isWanted = isStillMailable(context.config)
        return claimMails(context, queue, { epoch: this.options.epoch, count: room, isWanted })
      }
      if (this.inFlight === 0) await finishCampaigns(context)
      return []
    })
    this.badRuns = badRuns
    this.answered.splice(0, attempts.length)
    return rows
  }

  private async deliver(mail: ClaimedMail): Promise<void> {
    const [startedAt, begun] = [this.context.clock.now(), performance.now()]
    this.inFlight++
    this.awaited.set(mail.id, startedAt)
    const answer = this.stuckMail.judge(mail, await this.options.sendMail(mail))
    const outcome = this.refusals.judge(mail, answer, this.context.clock.now())
    this.awaited.delete(mail.id)
    if (meanings[outcome.kind].sender === 'slow_down') this.pacer.relayFailed(begun, performance.now())
    else this.pacer.relayAnswered(performance.now())
    this.inFlight--
    this.answered.push({ mail, outcome, startedAt })
    this.wake()
  }

  private async rest(milliseconds: number): Promise<void> {
    if (this.answered.length === 0 && milliseconds > 0) await this.sleep(milliseconds)
    const commitAt = performance.now() + groupingWait
    while (this.answered.length > 0 && this.inFlight > 0 && performance.now() < commitAt) await this.sleep(groupingWait)
    // Gives HTTP requests a turn.
    await setImmediate()
  }

  private sleep(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, milliseconds)
      this.wake = () => {
        clearTimeout(timer)
        resolve()
      }
    })
  }
}
