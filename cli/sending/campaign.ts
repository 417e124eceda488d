import { tally } from '../../client/shared/campaign.ts'
import type { Config } from '../../server/config.ts'
import type { Context } from '../../server/context.ts'
import { countDeadAddresses } from '../../server/services/campaigns/dead-addresses.ts'
import { type CampaignReport, reportOnCampaign } from '../../server/services/campaigns/reports.ts'
import { describeSendTime } from '../../server/services/campaigns/schedule.ts'
import { findServer } from '../../server/services/delivery/server-record.ts'
import { type ExitCode, exitCodes } from '../exit-codes.ts'
import type { Invocation } from '../invocation.ts'
import { terminalLogger } from '../output.ts'
import { followWithBar } from './progress-bar.ts'
import { archiveNotice, destination, outboxNotice, sentences } from './wording.ts'

/** Stays with a campaign to its end, prints one line about it, and says whether it finished. */
export async function deliverCampaign(
  { config, print }: Invocation,
  context: Context,
  campaignId: number,
  stop: AbortSignal,
): Promise<ExitCode> {
  const before = await reportOnCampaign(context, campaignId)
  if (before.campaign.status === 'scheduled') {
    const hasServer = (await findServer(context))?.isRunning
    if (!hasServer) terminalLogger.warn('No server is running. Start "cipher serve", or nothing will send this.')
    print(campaignResult(config, before), describeCampaign(config, before))
    return exitCodes.done
  }
  const obstacle = await followWithBar(context, { campaignId }, stop)
  const report = await reportOnCampaign(context, campaignId)

  const { status, reason } = report.campaign
  // A campaign that is sent has a reason only if much of its list did not get it.
  const isDone = status === 'sent' && reason === null && report.statistics.unknown <= before.statistics.unknown
  const isWaiting = status === 'sending'
  const { doubted } = await countDeadAddresses(context, campaignId)
  print(
    { ...campaignResult(config, report), success: isDone, ...(isWaiting && { reason: obstacle }) },
    describeCampaign(
      config,
      report,
      sentences(
        isWaiting && sentences(obstacle, 'Nothing is lost: run this command again to finish'),
        doubted > 0 && `If they really are dead: "cipher bounces confirm --campaign ${campaignId}"`,
        status === 'sent' && reason && `To try those again: "cipher campaigns retry ${campaignId}"`,
      ),
    ),
  )
  return isDone ? exitCodes.done : exitCodes.unfinished
}

export async function reportAlreadySent(
  { config, print }: Invocation,
  context: Context,
  id: number,
): Promise<ExitCode> {
  const report = await reportOnCampaign(context, id)
  print(
    { ...campaignResult(config, report), already_sent: true },
    `Already sent, so nobody was mailed again. ${describeCampaign(config, report)}`,
  )
  return exitCodes.done
}

export function campaignResult({ outboxDir }: Config, { campaign, statistics, archive }: CampaignReport): object {
  const { id, status, reason, subject, lists, transport, scheduled_at } = campaign
  const outbox = transport === 'outbox' && { outbox: outboxDir }
  return {
    success: true,
    campaign_id: id,
    status,
    reason,
    subject,
    lists,
    scheduled_at,
    transport,
    ...outbox,
    archive,
    statistics,
  }
}

export function describeCampaign(
  config: Config,
  { campaign, statistics, archive }: CampaignReport,
  remark?: string | false,
): string {
  const { id, status, reason, transport, scheduled_at } = campaign
  if (status === 'scheduled' && scheduled_at) {
    const time = describeSendTime(config.timeZone, Date.parse(scheduled_at))
    return sentences(`Campaign ${id} is scheduled for ${time}, through ${destination(config)}`, archiveNotice(archive))
  }
  const state = `Campaign ${id} is ${status === 'sending' ? 'unfinished' : status}${status === 'draft' ? ', and waits for approval' : ''}`
  return sentences(
    statistics.recipients > 0 ? `${state}: ${tally(statistics)}` : state,
    reason,
    remark,
    statistics.unknown > 0 && `The unknown ones may or may not have arrived: see "cipher campaigns stats ${id}"`,
    archiveNotice(archive),
    transport === 'outbox' && statistics.sent > 0 && outboxNotice(config),
  )
}
