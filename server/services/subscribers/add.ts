import { privateAmong, withoutLists } from '../../../client/shared/admin/list-rules.ts'
import type { Addition, NewSubscription } from '../../../client/shared/admin/subscribers.ts'
import { isListName } from '../../../client/shared/lists.ts'
import type { Context } from '../../context.ts'
import { confirmationMail } from '../../mail/templates/confirmation.tsx'
import { transact } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import { activate } from './activate.ts'
import { mailConfirmationLink } from './confirmation-link.ts'
import { type ConsentEvent, recordConsent, requireWording } from './consent.ts'
import { erasedAt } from './erasures.ts'
import { fromMask, fromStored, toMask } from './list-mask.ts'
import { requireLists } from './mailing-lists.ts'
import { privateListsOf, setMemberState } from './members.ts'
import { privateListsToConfirm } from './rejoining.ts'
import { createSubscriber, findByAddress, requireAddress, type Subscriber } from './subscriber.ts'

const source = 'admin'

export function checkSubscription({ email, lists, consent }: NewSubscription): NewSubscription {
  return { email: requireAddress(email), lists, consent: requireWording(consent) }
}

/** Adds the lists asked for and no other. An admin cannot overrule someone who left: they are mailed a confirmation. */
export function addSubscriber(
  context: Context,
  actor: string,
  typed: NewSubscription,
): Promise<Addition & { mailIds: number[] }> {
  const { email, consent: wording } = checkSubscription(typed)
  return transact(context, async (context) => {
    const lists = await requireLists(context, typed.lists)
    const subscriber =
      (await findByAddress(context, email)) ??
      (await createSubscriber(context, { email, source, status: 'pending', lists: 0 }))
    const { id } = subscriber
    const existing = (await currentLists(context, subscriber)).filter((list) => lists.includes(list))
    const wanted = withoutLists(lists, existing)
    const invited = await listsToConfirm(context, subscriber, wanted)
    const added = withoutLists(wanted, invited)
    const consentTo = (event: ConsentEvent['event'], names: string[]): ConsentEvent => ({
      event,
      lists: toMask(names),
      privateLists: privateAmong(names),
      source,
      actor,
      wording,
    })

    if (added.length > 0) await activate(context, subscriber, consentTo('added', added))
    const mailIds = await invite(context, subscriber, invited, consentTo('invited', invited))
    // By id, so that the log holds no address after an erasure.
    if (added.length + mailIds.length > 0) {
      await recordAudit(context, actor, 'subscribers.add', { subscriber_id: id, added, invited })
    }
    return { id, email: subscriber.email, added, existing, invited, is_mailed: mailIds.length > 0, mailIds }
  })
}

async function currentLists(context: Context, { id, status, lists, is_demo }: Subscriber): Promise<string[]> {
  return status === 'active' && !is_demo ? [...fromMask(lists), ...(await privateListsOf(context, id))] : []
}

async function listsToConfirm(context: Context, subscriber: Subscriber, wanted: string[]): Promise<string[]> {
  const { email, status, dropped_lists } = subscriber
  const hasLeft = status === 'pending' ? (await erasedAt(context, email)) !== null : status !== 'active'
  if (hasLeft) return wanted
  const left: string[] = [...fromMask(dropped_lists), ...(await privateListsToConfirm(context, subscriber, wanted))]
  return wanted.filter((list) => left.includes(list))
}

/** While a link for these lists is still open, no second one is mailed. */
async function invite(
  context: Context,
  subscriber: Subscriber,
  lists: string[],
  consent: ConsentEvent,
): Promise<number[]> {
  const open = await context.db
    .selectFrom('confirmations')
    .select(['lists', 'private_lists'])
    .where((eb) => eb.and({ subscriber_id: subscriber.id, source }))
    .where('used_at', 'is', null)
    .where('expires_at', '>', context.clock.now())
    .execute()
  const privateLists = privateAmong(lists)
  // A list that was removed and made again has forgotten its invitations.
  const forgotten = withoutLists(privateLists, await privateListsOf(context, subscriber.id, ['invited']))
  if (withoutLists(lists, open.flatMap(fromStored)).length + forgotten.length === 0) return []

  await setMemberState(context, subscriber.id, privateLists, 'invited')
  await recordConsent(context, subscriber.id, consent)
  const offer = { lists: lists.filter(isListName), isInvitation: true, hasPrivate: privateLists.length > 0 }
  return mailConfirmationLink(context, subscriber, { lists, source }, (token) =>
    confirmationMail(context.config, { token, ...offer }),
  )
}
