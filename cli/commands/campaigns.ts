import type { Context } from '../../server/context.ts'
import { publishBriefing, unpublishBriefing } from '../../server/services/briefings/publish.ts'
import {
  cancelCampaign,
  pauseCampaign,
  resumeCampaign,
  retryCampaign,
} from '../../server/services/campaigns/control.ts'
import { listCampaigns, reportOnCampaign } from '../../server/services/campaigns/reports.ts'
import { wallClockIn } from '../../server/services/campaigns/schedule.ts'
import { requireServersSettings } from '../../server/services/delivery/server-record.ts'
import { listUndelivered } from '../../server/services/queue/progress.ts'
import type { ExitCode } from '../exit-codes.ts'
import type { Invocation } from '../invocation.ts'
import { table } from '../output.ts'
import { campaignResult, deliverCampaign, describeCampaign } from '../sending/campaign.ts'
import { stopSignal } from '../stop-signal.ts'

type Control = (context: Context, id: number, actor: string) => Promise<unknown>

export async function list({ config: { timeZone }, print, withContext }: Invocation): Promise<void> {
  const campaigns = await withContext((context) => listCampaigns(context))
  const rows = campaigns.map(({ id, status, transport, scheduled_at, sent_date, created_at, lists, subject }) => [
    id,
    transport === 'outbox' ? `${status} (outbox)` : status,
    wallClockIn(timeZone, Date.parse(sent_date ?? scheduled_at ?? created_at)),
    lists.join(','),
    subject,
  ])
  const head = ['ID', 'STATUS', `TIME (${timeZone})`, 'LISTS', 'SUBJECT']
  print(campaigns, rows.length > 0 ? table([head, ...rows]) : 'There are no campaigns.')
}

export function stats({ config, print, withContext }: Invocation, id: number): Promise<void> {
  return withContext(async (context) => {
    const report = await reportOnCampaign(context, id)
    const undelivered = await listUndelivered(context, { campaignId: id })
    const { links } = report
    const parts = [
      `${report.campaign.subject}\n${describeCampaign(config, report)}`,
      table(
        Object.entries(report.statistics).map((row) => (row[0] === 'unique_views' ? [...row, '(an estimate)'] : row)),
      ),
      links.length > 0 &&
        table([
          ['CLICKS', 'AUTOMATED', 'LINK'],
          ...links.map(({ clicks, automated, url }) => [clicks, automated, url]),
        ]),
      table(undelivered.map(({ email, status, reason }) => [status, email, reason ?? ''])),
      report.statistics.unknown > 0 && `To mail the unknown ones again: cipher campaigns retry ${id} --unknown`,
    ]
    print({ ...campaignResult(config, report), links, undelivered }, parts.filter(Boolean).join('\n\n'))
  })
}

export function pause(invocation: Invocation, id: number): Promise<void> {
  return reportAfter(invocation, id, pauseCampaign)
}

export function cancel(invocation: Invocation, id: number): Promise<void> {
  return reportAfter(invocation, id, cancelCampaign)
}

export function publish(invocation: Invocation, id: number): Promise<void> {
  return reportAfter(invocation, id, publishBriefing)
}

export function unpublish(invocation: Invocation, id: number): Promise<void> {
  return reportAfter(invocation, id, unpublishBriefing)
}

export function resume(invocation: Invocation, id: number): Promise<ExitCode> {
  return sendAfter(invocation, id, resumeCampaign)
}

export function retry(
  invocation: Invocation,
  id: number,
  { unknown = false }: { unknown?: boolean },
): Promise<ExitCode> {
  return sendAfter(invocation, id, (...args) => retryCampaign(...args, unknown))
}

function reportAfter({ config, actor, print, withContext }: Invocation, id: number, control: Control): Promise<void> {
  return withContext(async (context) => {
    await control(context, id, actor)
    const report = await reportOnCampaign(context, id)
    print(campaignResult(config, report), describeCampaign(config, report))
  })
}

function sendAfter(invocation: Invocation, id: number, control: Control): Promise<ExitCode> {
  return invocation.withContext(async (context) => {
    await requireServersSettings(context)
    const stop = stopSignal()
    await control(context, id, invocation.actor)
    return deliverCampaign(invocation, context, id, stop)
  })
}
