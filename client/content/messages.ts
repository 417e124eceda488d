/** What the newsletter's pages say when the server has said nothing better. */
export const fallbackMessages = {
  network: 'Network error. Please check your connection and try again.',
  signUp: 'Subscription failed. Please try again.',
  confirm: 'Confirmation failed. Please try again.',
  lookUp: 'Failed to load subscription data',
  token: 'Please enter your email address to manage your subscription.',
  tokenNetwork: 'Network error. Please enter your email address manually.',
  save: 'Failed to update preferences',
  saveNetwork: 'Network error. Please try again.',
  unsubscribe: 'Failed to unsubscribe. Please try again.',
} as const
