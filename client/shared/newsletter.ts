import type { Cadence } from './cadence.ts'
import type { Preferences } from './lists.ts'

export const signUpSources = ['popup', 'inline', 'footer', 'contact_form'] as const
export type SignUpSource = (typeof signUpSources)[number]

export const confirmationLifetimeHours = 48

export const linksADay = 3

/** A page cannot say whether it mailed a link without telling a stranger about the address, so it says this to all. */
export const linkLimitNote = `We send an address at most ${linksADay} of these a day, so if none arrives, please try again tomorrow.`

export const newsletterMessages = {
  emailRequired: 'Email is required',
  emailInvalid: 'Please enter a valid email address',
  consentRequired: 'Please agree to receive newsletters to subscribe',
  listRequired: 'Please select at least one mailing list',
  subscribed: 'Successfully subscribed! Welcome to our newsletter.',
  checkInbox: `Check your inbox for a link to confirm your subscription. ${linkLimitNote}`,
  linkMailed: `If that address is subscribed, check its inbox for a link to manage the subscription. ${linkLimitNote}`,
  addressNotFound: 'Email address not found in our subscriber list',
  linkInvalid: 'Invalid or expired link. Please enter your email address manually.',
  subscriptionNotFound: 'Subscription not found or already unsubscribed.',
  alreadyUnsubscribed: 'This email address is already unsubscribed from our newsletters.',
  unsubscribed: 'You have been unsubscribed from all our newsletters.',
  leftPrivate: 'You will get no more private briefings.',
  preferencesSaved: 'Your preferences have been updated successfully!',
} as const

export interface Subscription {
  email: string
  status: 'active'
  confirmed_at: string | null
  preferences: Preferences
  cadence: Cadence
}

export interface SignUpAnswer {
  success: true
  message: string
  confirmation_required: boolean
}

export type ConfirmationState = 'open' | 'confirmed' | 'expired'
