import { sql } from 'kysely'
import type { Context } from '../../context.ts'
import { writeInBulk } from '../../transact.ts'
import { queueCampaignMail } from '../queue/queue.ts'
import { hasNotHad, isMailable } from './audience.ts'
import { cadenceOf } from './cadence.ts'
import { listsToEnrol, toEnrol } from './lists.ts'
import { hasEarlierText } from './reach.ts'
import { isUnstarted, requireCampaign } from './status.ts'

const subscribersAStep = 500

/** Gives each recipient a row. The cursor is stored with the rows, so any process can take this up, even at once. */
export function enrolRecipients(context: Context, campaignId: number): Promise<void> {
  return writeInBulk(context, async (context) => {
    const { db, config } = context
    const campaign = await requireCampaign(context, campaignId)
    const lists = listsToEnrol(campaign)
    if (lists.length === 0 || isUnstarted(campaign)) return 'done'

    const upTo = campaign.enrolled_up_to + subscribersAStep
    const inStep = sql`id > ${campaign.enrolled_up_to} and id <= ${upTo}`
    const { announces_revision } = campaign
    const isOwed = announces_revision === null ? hasNotHad(campaign) : hasEarlierText(campaign, announces_revision)
    const isRecipient = sql`${isMailable(config, lists, cadenceOf(campaign))} and ${isOwed}`
    await queueCampaignMail(context, campaign, sql`${inStep} and ${isRecipient}`)

    const next = await db
      .selectFrom('subscribers')
      .select('id')
      .where('id', '>', upTo)
      .orderBy('id')
      .limit(1)
      .executeTakeFirst()
    const cursor = next ? { enrolled_up_to: next.id - 1 } : { enrolled_up_to: 0, ...toEnrol([]) }
    await db.updateTable('campaigns').set(cursor).where('id', '=', campaignId).execute()
    return next ? 'more' : 'done'
  })
}
