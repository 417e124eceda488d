import type { Context } from '../../context.ts'
import { repeat, untilAborted, wait } from '../../wait.ts'
import type { Scope } from '../queue/claim.ts'
import { acquireLease, leaseRenewalInterval, releaseLease, renewLease } from '../queue/lease.ts'
import { advanceCampaigns, type Prepare, retryQuota, reviewQueue } from './advance-campaigns.ts'
import { Dispatcher } from './dispatcher.ts'
import { createSendMail, type SendMail } from './send-mail.ts'

const leasePollInterval = 250
const upkeepInterval = 500

/** Sends whenever this process can get the lease. When told to stop, it first finishes what is in flight. */
export async function runSender(context: Context, scope: Scope, stop: AbortSignal, prepare?: Prepare): Promise<void> {
  // Mail for a public site without a relay waits, since the outbox would lose it.
  if (context.config.transport === 'none') return untilAborted(stop)

  while (!stop.aborted) {
    const epoch = await acquireLease(context)
    if (epoch === null) await wait(leasePollInterval, stop)
    else await sendWithLease(context, scope, epoch, stop, prepare)
  }
}

async function sendWithLease(
  context: Context,
  scope: Scope,
  epoch: number,
  stop: AbortSignal,
  prepare?: Prepare,
): Promise<void> {
  const leaseLost = new AbortController()
  const drained = new AbortController()
  const ended = AbortSignal.any([stop, leaseLost.signal, drained.signal])
  const transport = await context.openTransport()
  ended.addEventListener('abort', () => transport.hurry())

  // The lease is kept while the last answers come in, or the next sender would take them for unknown.
  const heartbeat = repeat(context.logger, leaseRenewalInterval, drained.signal, async () => {
    if (!(await renewLease(context, epoch))) leaseLost.abort()
  })
  const upkeep = repeat(context.logger, upkeepInterval, ended, async () => {
    if (scope === 'everything') await retryQuota(context)
    await reviewQueue(context)
    await advanceCampaigns(context, prepare)
  })

  try {
    await reviewQueue(context)
    const sendMail = createSendMail(context, transport)
    const logsEachMail = scope === 'everything' && context.config.transport === 'outbox'
    const options = { epoch, scope, stop: ended, sendMail: logsEachMail ? withOutboxLog(context, sendMail) : sendMail }
    await new Dispatcher(context, options).run()
  } finally {
    drained.abort()
    transport.close()
    await Promise.all([heartbeat, upkeep])
    await releaseLease(context, epoch)
  }
}

/** Someone trying the site without a relay needs to know where their confirmation went. */
function withOutboxLog({ logger }: Context, sendMail: SendMail): SendMail {
  return async (mail) => {
    const outcome = await sendMail(mail)
    logger.info(`No relay is set, so this ${mail.kind} mail did not leave. ${outcome.detail}`)
    return outcome
  }
}
