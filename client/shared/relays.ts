/** The relays that report bounces to a webhook. */
export const webhookRelays = ['ses', 'postmark', 'mailgun', 'sendgrid', 'brevo'] as const
export type WebhookRelay = (typeof webhookRelays)[number]

export const relayNames = [...webhookRelays, 'microsoft', 'google', 'other'] as const
export type RelayName = (typeof relayNames)[number]

export const relayTitles: Record<RelayName, string> = {
  ses: 'Amazon SES',
  postmark: 'Postmark',
  mailgun: 'Mailgun',
  sendgrid: 'SendGrid',
  brevo: 'Brevo',
  microsoft: 'Microsoft 365',
  google: 'Google',
  other: 'The relay',
}

export function hasWebhook(relay: RelayName): relay is WebhookRelay {
  return webhookRelays.some((name) => name === relay)
}
