import type { ListsChange, SubscriberDetail } from '../../../client/shared/admin/subscribers.ts'
import { chosenLists, listNames } from '../../../client/shared/lists.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { transact } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import { readSignUpLead } from '../leads/store.ts'
import { consentHistory, mailHistory } from './history.ts'
import { savePreferences } from './preferences.ts'
import { toRecord } from './records.ts'
import type { Subscriber } from './subscriber.ts'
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
  const touched = listNames.filter((name) => !previous || previous.includes(name) !== lists.includes(name))
  const changes = Object.fromEntries(touched.map((name) => [name, lists.includes(name)]))
  return change(context, id, async (context, { email, status }) => {
    if (status !== 'active') throw new CipherError('conflict', `${email} is ${status}, so its lists cannot be changed.`)
    const { preferences } = await savePreferences(context, email, changes, { source })
    // By id, so that the log holds no address after an erasure.
    await recordAudit(context, actor, 'subscribers.lists', { subscriber_id: id, lists: chosenLists(preferences) })
  })
}

/** It counts against no campaign, since the subscriber did not leave through one. */
export function unsubscribeByAdmin(context: Context, actor: string, id: number): Promise<SubscriberDetail> {
  return change(context, id, async (context, subscriber) => {
    if (subscriber.status === 'unsubscribed' || subscriber.status === 'complained') return
    await stopMailing(context, subscriber, { event: 'unsubscribed', source })
    await recordAudit(context, actor, 'subscribers.unsubscribe', { subscriber_id: id })
  })
}

export function reinstate(context: Context, actor: string, id: number): Promise<SubscriberDetail> {
  return change(context, id, (context, { email }) => undoSuppression(context, actor, email))
}

function change(
  context: Context,
  id: number,
  action: (context: Context, subscriber: Subscriber) => Promise<unknown>,
): Promise<SubscriberDetail> {
  return transact(context, async (context) => {
    await action(context, await requireSubscriber(context, id))
    return describeSubscriber(context, id)
  })
}

async function requireSubscriber({ db }: Context, id: number): Promise<Subscriber> {
  const subscriber = await db.selectFrom('subscribers').selectAll().where('id', '=', id).executeTakeFirst()
  if (!subscriber) throw new CipherError('not_found', `There is no subscriber ${id}.`)
  return subscriber
}
