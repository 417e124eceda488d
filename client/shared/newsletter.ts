import type { Preferences } from './lists.ts'

export const signUpSources = ['popup', 'inline', 'footer', 'contact_form'] as const
export type SignUpSource = (typeof signUpSources)[number]

export const confirmationLifetimeHours = 48

export const newsletterMessages = {
  emailRequired: 'Email is required',
  emailInvalid: 'Please enter a valid email address',
  consentRequired: 'Please agree to receive newsletters to subscribe',
  listRequired: 'Please select at least one mailing list',
  subscribed: 'Successfully subscribed! Welcome to our newsletter.',
  checkInbox: 'Check your inbox: we have mailed you a link to confirm your subscription.',
  linkMailed: 'If that address is subscribed, we have mailed it a link to manage the subscription.',
  addressNotFound: 'Email address not found in our subscriber list',
  linkInvalid: 'Invalid or expired link. Please enter your email address manually.',
  subscriptionNotFound: 'Subscription not found or already unsubscribed.',
  alreadyUnsubscribed: 'This email address is already unsubscribed from our newsletters.',
  unsubscribed: 'You have been unsubscribed from all our newsletters.',
  preferencesSaved: 'Your preferences have been updated successfully!',
} as const

export interface Subscription {
  email: string
  status: 'active'
  confirmed_at: string | null
  preferences: Preferences
}

export interface SignUpAnswer {
  success: true
  message: string
  confirmation_required: boolean
}

export type ConfirmationState = 'open' | 'confirmed' | 'expired'
