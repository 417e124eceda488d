import type { Erased } from './admin/subscribers.ts'
import { linkLimitNote } from './newsletter.ts'
import { plural } from './plural.ts'

export const privacyLinkMinutes = 60

export const privacyMessages = {
  linkMailed: `If that address has subscribed, check its inbox for a link to download or erase its data. ${linkLimitNote}`,
  linkInvalid: 'This link is no longer valid. Please ask for a new one on the subscription management page.',
} as const

export function describeErased({ subscription, submissions }: Erased): string {
  const parts = [subscription && 'the subscription', submissions > 0 && plural(submissions, 'contact message')]
  const erased = parts.filter(Boolean).join(' and ')
  return `${erased ? `Erased ${erased}` : 'It had no subscription or contact message'}. No import can add the address again.`
}
