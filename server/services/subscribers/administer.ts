import { inListOrder, privateAmong, withoutLists } from '../../../client/shared/admin/list-rules.ts'
import type { ListsChange, SubscriberDetail } from '../../../client/shared/admin/subscribers.ts'
import { isListName, toPreferences } from '../../../client/shared/lists.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { transact } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import { readSignUpLead } from '../leads/store.ts'
import { recordConsent, requireWording } from './consent.ts'
import { consentHistory, mailHistory } from './history.ts'
import { fromStored, toMask } from './list-mask.ts'
import { requireLists } from './mailing-lists.ts'
import { setMemberState } from './members.ts'
import { savePreferences } from './preferences.ts'
import { type ListedSubscriber, selectListed, toRecord } from './records.ts'
import { privateListsToConfirm } from './rejoining.ts'
import { suppressionOf, undoSuppression } from './suppression.ts'
import { stopMailing } from './unsubscribe.ts'

const mailsShown = 50
const source = 'admin'

export async function describeSubscriber(context: Context, id: number): Promise<SubscriberDetail> {
  const subscriber = await requireSubscriber(context, id)
  const mail = await mailHistory(context, subscriber, mailsShown + 1)
  return {
    ...toRecord(subscriber),
    lead: await readSignUpLead(context, id),
    consent: await consentHistory(context, id),
    mail: mail.slice(0, mailsShown),
    has_older_mail: mail.length > mailsShown,
    suppression: await suppressionOf(context, subscriber),
  }
}

/**
 * With `previous_lists`, only what differs from them is changed. A list that the subscriber left while the admin had
 * the dialog open then stays left.
 */
export function changeLists(
  context: Context,
  actor: string,
  id: number,
  asked: ListsChange,
): Promise<SubscriberDetail> {
  const { lists, previous_lists: previous } = asked
  return change(context, id, async (context, subscriber) => {
    const { email, status } = subscriber
    if (status !== 'active') throw new CipherError('conflict', `${email} is ${status}, so its lists cannot be changed.`)
    const current = fromStored(subscriber)
    const gained = withoutLists(lists, [...(previous ?? []), ...current])
    const lost = withoutLists(previous ?? current, lists).filter((list) => current.includes(list))
    if (gained.length > 0) await requireLists(context, gained)
    await joinPrivateLists(context, actor, subscriber, privateAmong(gained), asked.consent)
    await setMemberState(context, id, privateAmong(lost), 'removed')
    const now = inListOrder([...withoutLists(current, lost), ...gained])
    if (toMask(now) !== subscriber.lists) {
      await savePreferences(context, email, toPreferences(now.filter(isListName)), { source, actor })
    } else if (lost.length > 0) {
      const privateLists = privateAmong(now)
      await recordConsent(context, id, { event: 'lists_changed', lists: subscriber.lists, privateLists, source, actor })
    }
    // By id, so that the log holds no address after an erasure.
    await recordAudit(context, actor, 'subscribers.lists', { subscriber_id: id, lists: now })
  })
}

async function joinPrivateLists(
  context: Context,
  actor: string,
  { id, email }: ListedSubscriber,
  privateLists: string[],
  consent: string | undefined,
): Promise<void> {
  if (privateLists.length === 0) return
  const [left] = await privateListsToConfirm(context, { id, email }, privateLists)
  if (left) {
    const message = `${email} had left, and joins ${left} only by confirming. Add Subscriber mails them the link.`
    throw new CipherError('conflict', message)
  }
  const wording = requireWording(consent)
  await setMemberState(context, id, privateLists, 'member')
  await recordConsent(context, id, { event: 'added', lists: 0, privateLists, source, actor, wording })
}

/** It counts against no campaign, since the subscriber did not leave through one. */
export function unsubscribeByAdmin(context: Context, actor: string, id: number): Promise<SubscriberDetail> {
  return change(context, id, async (context, subscriber) => {
    if (subscriber.status === 'unsubscribed' || subscriber.status === 'complained') return
    await stopMailing(context, subscriber, { event: 'unsubscribed', source, actor })
    await recordAudit(context, actor, 'subscribers.unsubscribe', { subscriber_id: id })
  })
}

export function reinstate(context: Context, actor: string, id: number): Promise<SubscriberDetail> {
  return change(context, id, (context, { email }) => undoSuppression(context, actor, email))
}

function change(
  context: Context,
  id: number,
  action: (context: Context, subscriber: ListedSubscriber) => Promise<unknown>,
): Promise<SubscriberDetail> {
  return transact(context, async (context) => {
    await action(context, await requireSubscriber(context, id))
    return describeSubscriber(context, id)
  })
}

async function requireSubscriber(context: Context, id: number): Promise<ListedSubscriber> {
  const subscriber = await selectListed(context).where('id', '=', id).executeTakeFirst()
  if (!subscriber) throw new CipherError('not_found', `There is no subscriber ${id}.`)
  return subscriber
}
