import { setTimeout } from 'node:timers/promises'
import type { CampaignStats, TestResult } from '../../../client/shared/admin/campaigns.ts'
import { second } from '../../../client/shared/durations.ts'
import { plural } from '../../../client/shared/plural.ts'
import { may } from '../../../client/shared/roles.ts'
import type { Context } from '../../context.ts'
import type { Admin } from '../admins/admin.ts'
import { markingOf } from '../queue/marking.ts'
import { findObstacle, listUndelivered, mailsOf, readProgress } from '../queue/progress.ts'
import { routeOf } from '../queue/queue.ts'
import { approvalOf } from './approval/requests.ts'
import { countDeadAddresses } from './dead-addresses.ts'
import { reportOnCampaign } from './reports.ts'
import { requireCampaign, withoutAddresses } from './status.ts'

const testPatience = 10 * second
const pollInterval = 40

/** A campaign as it stands, for an admin who is watching it. */
export async function watchCampaign(context: Context, id: number): Promise<CampaignStats> {
  const report = await reportOnCampaign(context, id)
  const batch = { campaignId: id }
  return {
    ...report,
    is_restricted: (await markingOf(context, await requireCampaign(context, id))) !== null,
    undelivered: await listUndelivered(context, batch),
    dead_addresses: await countDeadAddresses(context, id),
    approval: await approvalOf(context, id),
    obstacle: report.campaign.status === 'sending' ? await findObstacle(context, batch) : null,
  }
}

/** Only an admin learns who the readers are. Other roles get the totals. */
export async function watchCampaignAs(context: Context, admin: Admin, id: number): Promise<CampaignStats> {
  const stats = await watchCampaign(context, id)
  if (may(admin, 'administer')) return stats
  return { ...stats, undelivered: [], obstacle: stats.obstacle && withoutAddresses(stats.obstacle) }
}

/** Waits a little for the sender, so that "sent" is only said of a test that the relay took. */
export async function watchTest(context: Context, mailIds: number[]): Promise<TestResult> {
  const batch = { campaignId: null, mailIds }
  const deadline = performance.now() + testPatience
  // Trouble that was noted earlier may be over, so only these mails' own tries count.
  const untried = mailsOf(context, batch)
    .select('id')
    .where((eb) => eb.or([eb('status', '=', 'sending'), eb('status', '=', 'waiting').and('detail', 'is', null)]))
  while (context.config.transport !== 'none' && performance.now() < deadline && (await untried.executeTakeFirst())) {
    await setTimeout(pollInterval)
  }

  const statistics = await readProgress(context, batch)
  const undelivered = await listUndelivered(context, batch, mailIds.length)
  const outcome = { transport: routeOf(context.config), statistics, undelivered }
  if (statistics.sent === mailIds.length) return { success: true, ...outcome }

  const faults = undelivered.map(({ email, reason }) => `${email}: ${reason}`)
  if (statistics.waiting > 0) {
    const obstacle = (await findObstacle(context, batch)) ?? 'The relay has not answered yet'
    // The relay's trouble may quote the reader of some other mail.
    faults.push(`${statistics.waiting} still waiting, and tried for an hour: ${withoutAddresses(obstacle)}`)
  }
  const tally = `The test reached ${statistics.sent} of ${plural(mailIds.length, 'recipient')}.`
  return { success: false, error: [tally, ...faults].join('\n'), ...outcome }
}
