import type { Context } from '../../context.ts'
import { transact } from '../../transact.ts'
import { markSent, pauseForRelay } from '../campaigns/status.ts'
import { requeueRefused } from '../queue/status.ts'

/** Closes every campaign that has nothing left to send. */
export async function finishCampaigns(context: Context): Promise<void> {
  // Looked at first without a transaction, since mostly there is none.
  if ((await findWithNothingLeft(context)).length === 0) return

  await transact(context, async (context) => {
    for (const { id } of await findWithNothingLeft(context)) {
      const refusal = await findBlanketRefusal(context, id)
      if (refusal === null) {
        await markSent(context, id)
      } else {
        await pauseForRelay(context, id, `The relay refused every message. ${refusal}`)
        await requeueRefused(context, id)
      }
    }
  })
}

function findWithNothingLeft({ db }: Context): Promise<{ id: number }[]> {
  return db
    .selectFrom('campaigns')
    .select('id')
    .where('status', '=', 'sending')
    .where('lists_to_enrol', '=', 0)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('mails')
            .select('id')
            .whereRef('campaign_id', '=', 'campaigns.id')
            .where('mails.status', 'in', ['waiting', 'sending']),
        ),
      ),
    )
    .execute()
}

/** A list too short for a run of refusals must still not pass for sent when nobody got it. */
async function findBlanketRefusal({ db }: Context, campaignId: number): Promise<string | null> {
  const mails = db.selectFrom('mails').select('detail').where('campaign_id', '=', campaignId).limit(1)
  if (await mails.where('status', '=', 'sent').executeTakeFirst()) return null
  const refused = await mails.where('status', '=', 'failed').where('failure', '=', 'refused').executeTakeFirst()
  return refused?.detail ?? null
}
