import { listNames } from '../../client/shared/lists.ts'
import type { Context } from '../../server/context.ts'
import { CipherError } from '../../server/errors.ts'
import { wouldAsk } from '../../server/services/campaigns/approval/gate.ts'
import { requireCheckNames } from '../../server/services/campaigns/checks.ts'
import type { Content } from '../../server/services/campaigns/content.ts'
import type { Held } from '../../server/services/campaigns/hold.ts'
import { changeOf, planSend, type SendRequest } from '../../server/services/campaigns/plan.ts'
import { resolveSendTime } from '../../server/services/campaigns/schedule.ts'
import { startSend } from '../../server/services/campaigns/send.ts'
import { requireTestAddresses } from '../../server/services/campaigns/send-test.ts'
import { checkSubject } from '../../server/services/campaigns/subject.ts'
import { requireServersSettings } from '../../server/services/delivery/server-record.ts'
import { requireLists } from '../../server/services/subscribers/mailing-lists.ts'
import type { ExitCode } from '../exit-codes.ts'
import type { Invocation } from '../invocation.ts'
import { terminalLogger } from '../output.ts'
import { hasTerminal } from '../question.ts'
import { stopSignal } from '../stop-signal.ts'
import type { SendOptions } from '../usage/sending.ts'
import { deliverCampaign, reportAlreadySent } from './campaign.ts'
import { announcedHold } from './hold.ts'
import { confirmPlan, reportDryRun } from './plan.ts'
import { mailTest } from './test.ts'

/** Mails content as the command's options say. */
export type Mailer = (content: Content) => Promise<ExitCode | Held>

/** The whole of a send command, whatever is being sent. `work` finds the content. */
export async function withMailer(
  invocation: Invocation,
  options: SendOptions,
  work: (context: Context, mail: Mailer) => Promise<ExitCode | Held>,
): Promise<ExitCode> {
  if (!options.lists?.length && !options.test) {
    throw new CipherError('invalid_input', `Name the lists to mail with --lists. They are ${listNames.join(', ')}.`)
  }
  const request = {
    lists: options.lists ?? [],
    at: options.at === undefined ? undefined : resolveSendTime(invocation, options.at),
    allow: requireCheckNames(options.allow ?? []),
    resend: options.resend,
    publish: options.publish,
    actor: invocation.actor,
    forApproval: options.forApproval,
  }
  const testAddresses = options.test && requireTestAddresses(options.test)
  checkSubject(options.subject)

  return invocation.withContext(async (context) => {
    if (options.lists) await requireLists(context, options.lists)
    await requireServersSettings(context)
    const result = await work(context, (content) =>
      testAddresses
        ? mailTest(invocation, context, content, testAddresses, options.dryRun)
        : mailLists(invocation, context, content, request, options),
    )
    if (typeof result === 'number') return result
    throw await announcedHold(context, result)
  })
}

async function mailLists(
  invocation: Invocation,
  context: Context,
  content: Content,
  request: SendRequest,
  { dryRun, yes }: SendOptions,
): Promise<ExitCode | Held> {
  let wasShown = false
  // Cron has no terminal, and is never asked.
  if (dryRun || (!yes && hasTerminal())) {
    const plan = await planSend(context, content, request)
    if ('hold' in plan) return plan
    const asks = await wouldAsk(context, changeOf(content, plan, request), request)
    if (dryRun) return reportDryRun(invocation, plan, asks)
    wasShown = plan.action !== 'nothing'
    if (wasShown) await confirmPlan(invocation, plan, asks)
  }

  const stop = stopSignal()
  const started = await startSend(context, content, request)
  if ('hold' in started) return started
  const { campaignId, plan } = started
  if (!wasShown) plan.warnings.forEach(terminalLogger.warn)
  if (plan.change && plan.action !== 'nothing') terminalLogger.info(`Campaign ${campaignId} now has this version.`)
  if (plan.action === 'nothing') return reportAlreadySent(invocation, context, campaignId)
  return deliverCampaign(invocation, context, campaignId, stop)
}
