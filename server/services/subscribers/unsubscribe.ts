import { newsletterMessages } from '../../../client/shared/newsletter.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { transact } from '../../transact.ts'
import { recordEvent } from '../tracking/events.ts'
import { type ConsentEvent, type Origin, recordConsent } from './consent.ts'
import { announceLostMember } from './member-alerts.ts'
import { privateListsOf, setMemberState } from './members.ts'
import { findByAddress, findByToken, type Subscriber } from './subscriber.ts'

export interface Departure {
  email: string
  hadLeft: boolean
}

/** A send under way drops them too, since each mail checks the subscription when it is claimed. */
export function unsubscribe(
  context: Context,
  who: { token: string } | { address: string },
  origin: Origin,
): Promise<Departure> {
  return transact(context, async (context) => {
    const subscriber = await ('token' in who ? findByToken(context, who.token) : findByAddress(context, who.address))
    if (!subscriber || subscriber.status === 'pending') {
      throw new CipherError('not_found', newsletterMessages.subscriptionNotFound)
    }
    const hadLeft = subscriber.status === 'unsubscribed' || subscriber.status === 'complained'
    if (!hadLeft) {
      await stopMailing(context, subscriber, { event: 'unsubscribed', ...origin })
      await countAgainstLatestCampaign(context, subscriber)
    }
    return { email: subscriber.email, hadLeft }
  })
}

/** For an address that the relay says does not exist. */
export async function suppressDeadAddress(
  context: Context,
  address: string,
  reason: string,
  campaignId?: number,
): Promise<void> {
  const subscriber = await findByAddress(context, address)
  if (subscriber?.status !== 'active') return
  await stopMailing(context, subscriber, { event: 'bounced', source: 'relay', wording: reason, campaignId })
}

export async function stopMailing(
  context: Context,
  subscriber: Subscriber,
  why: Omit<ConsentEvent, 'lists'> & { event: 'unsubscribed' | 'bounced' | 'complained' },
): Promise<void> {
  const { id, lists } = subscriber
  const privateLists = await privateListsOf(context, id)
  if (!why.actor) await announceLostMember(context, subscriber, why.event)
  // A bounce is not their choice, so undoing it gives the lists back.
  if (why.event !== 'bounced') await setMemberState(context, id, privateLists, 'left')
  await context.db.updateTable('subscribers').set({ status: why.event }).where('id', '=', id).execute()
  // Otherwise a link from before they left could bring them back.
  await context.db
    .updateTable('confirmations')
    .set({ expires_at: context.clock.now(), used_at: null })
    .where('subscriber_id', '=', id)
    .execute()
  await recordConsent(context, id, { ...why, lists, privateLists })
}

/** The token is the same in every mail, so the latest one is taken to be the one that they left from. */
async function countAgainstLatestCampaign(context: Context, { id }: Subscriber): Promise<void> {
  const mail = await context.db
    .selectFrom('mails')
    .select(['id', 'campaign_id'])
    .where('subscriber_id', '=', id)
    .where('status', 'in', ['sent', 'sending', 'unknown'])
    .orderBy('campaign_id', 'desc')
    .executeTakeFirst()
  if (mail?.campaign_id) await recordEvent(context, { id: mail.id, campaignId: mail.campaign_id }, 'unsubscribed')
}
