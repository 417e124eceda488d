import { type Answer, callApi } from '../../api.ts'
import type { Outcome } from '../../components/notice.tsx'
import { fallbackMessages } from '../../content/messages.ts'
import { normaliseAddress } from '../../shared/email-address.ts'
import { newsletterMessages, type Subscription } from '../../shared/newsletter.ts'
import { remember, storageKeys } from '../../storage.ts'

export interface Loaded {
  subscription: Subscription
  /** Kept with the subscription that it opened, so that it can never act on another address. */
  token?: string
  /** They are on a private list, which only their own link reveals. */
  hasPrivate?: boolean
}

/** What is left out stays as it is. */
export type Choices = Partial<Pick<Subscription, 'preferences' | 'cadence'>>

/** What the page shows. Each call below answers with the next one. */
export type View =
  | { name: 'address'; email?: string; outcome?: Outcome; takesFocus?: true }
  | { name: 'not_found'; email: string; text: string }
  | { name: 'link_mailed' | 'unsubscribed'; email: string }
  | { name: 'already_unsubscribed' }
  | ({ name: 'loaded'; outcome?: Outcome; unsaved?: Choices } & Loaded)

const nowWeekly = 'You will now get one digest a week in place of the daily briefings.'

const failure = (text: string): Outcome => ({ tone: 'error', text })
const askAgain = (text: string, email?: string): View => ({ name: 'address', email, outcome: failure(text) })
const preferencesPath = (email: string): string => `/newsletter/preferences/${encodeURIComponent(email)}`

function openToken(token: string): Promise<Answer<{ email: string; status: string; has_private?: true }>> {
  return callApi('GET', `/newsletter/token/${encodeURIComponent(token)}`)
}

export async function lookUpToken(token: string): Promise<View> {
  const answer = await openToken(token).catch(() => null)
  if (!answer) return askAgain(fallbackMessages.tokenNetwork)
  if (!answer.ok) return askAgain(answer.status === 404 ? newsletterMessages.linkInvalid : fallbackMessages.token)

  const { email, status, has_private } = answer.body
  if (status === 'unsubscribed' || status === 'complained') return { name: 'already_unsubscribed' }
  return load(email, token, has_private)
}

export async function lookUpAddress(typed: string, mustVerify: boolean): Promise<View> {
  const email = typed.trim()
  if (!normaliseAddress(email)) return askAgain(newsletterMessages.emailInvalid, email)
  if (!mustVerify) return load(email)

  const answer = await callApi('POST', '/newsletter/manage-link', { email }).catch(() => null)
  if (!answer) return askAgain(fallbackMessages.network, email)
  return answer.ok ? { name: 'link_mailed', email } : askAgain(answer.error || fallbackMessages.lookUp, email)
}

async function load(email: string, token?: string, hasPrivate?: boolean): Promise<View> {
  const answer = await callApi<Subscription>('GET', preferencesPath(email)).catch(() => null)
  if (!answer) return askAgain(fallbackMessages.network, email)
  if (answer.status === 404) return { name: 'not_found', email, text: newsletterMessages.addressNotFound }
  if (!answer.ok) return askAgain(answer.error || fallbackMessages.lookUp, email)

  remember(storageKeys.subscriber)
  return { name: 'loaded', subscription: answer.body, token, hasPrivate }
}

export async function savePreferences({ subscription, token, hasPrivate }: Loaded, choices: Choices): Promise<View> {
  const save = (): Promise<Answer<Subscription>> => callApi('PUT', preferencesPath(subscription.email), choices)
  const notSaved = (text: string): View => ({
    name: 'loaded',
    subscription,
    token,
    hasPrivate,
    unsaved: choices,
    outcome: failure(text),
  })
  try {
    let answer = await save()
    // The cookie that the link set is short-lived, and the page may have been open for longer.
    if (answer.status === 401 && token) answer = await openToken(token).then(save)
    if (!answer.ok) return notSaved(answer.error || fallbackMessages.save)
    const outcome: Outcome = {
      tone: 'success',
      text: choices.preferences ? newsletterMessages.preferencesSaved : nowWeekly,
    }
    return { name: 'loaded', subscription: answer.body, token, hasPrivate, outcome }
  } catch {
    return notSaved(fallbackMessages.saveNetwork)
  }
}

export async function leavePrivateLists({ subscription, token = '' }: Loaded): Promise<View> {
  const answer = await callApi('POST', `/newsletter/leave-private/${encodeURIComponent(token)}`).catch(() => null)
  const outcome: Outcome = answer?.ok
    ? { tone: 'success', text: newsletterMessages.leftPrivate }
    : failure(answer?.error || fallbackMessages.saveNetwork)
  return { name: 'loaded', subscription, token, hasPrivate: !answer?.ok, outcome }
}

export async function unsubscribe({ subscription, token, hasPrivate }: Loaded): Promise<View> {
  const { email } = subscription
  const call = token
    ? callApi('POST', `/newsletter/unsubscribe/${encodeURIComponent(token)}`)
    : callApi('POST', '/newsletter/unsubscribe', { email })
  const answer = await call.catch(() => null)

  if (answer?.ok) return { name: 'unsubscribed', email }
  if (answer?.status === 404) return { name: 'not_found', email, text: newsletterMessages.subscriptionNotFound }
  if (answer?.error?.includes('already unsubscribed')) return { name: 'already_unsubscribed' }
  const text = answer ? answer.error || fallbackMessages.unsubscribe : fallbackMessages.network
  return { name: 'loaded', subscription, token, hasPrivate, outcome: failure(text) }
}
