import { company } from '../../client/content/company.ts'
import { relayNames } from '../../client/shared/relays.ts'
import * as value from './values.ts'

interface Declaration<Value, Fallback> {
  name: `CIPHER_${string}`
  /** These two are written into a new settings file. */
  purpose: string
  example: string
  /** Throws an error whose message completes "NAME …". */
  read(text: string, dataDir: string): Value
  /** What holds when it is not set. */
  fallback: Fallback
  /** For the back office. Build this from the harmless parts of a secret, never by editing what was typed. */
  show(value: NoInfer<Value>): string | null
}

function declare<Value, Fallback extends NoInfer<Value> | null>(
  setting: Declaration<Value, Fallback>,
): Declaration<Value, Fallback> {
  return setting
}

const mask = '••••••'

/** Every setting, under its name in `Config`. The settings file and the back office list them in this order. */
export const settings = {
  host: declare({
    name: 'CIPHER_HOST',
    purpose: 'The address to listen on.',
    example: '127.0.0.1',
    read: value.hostName,
    fallback: '127.0.0.1',
    show: String,
  }),
  port: declare({
    name: 'CIPHER_PORT',
    purpose: 'The port to listen on.',
    example: '3000',
    read: value.wholeNumber(1, 65535),
    fallback: 3000,
    show: String,
  }),
  baseUrl: declare({
    name: 'CIPHER_BASE_URL',
    purpose: 'Where visitors reach the site. Every link in mail starts with it.',
    example: 'https://www.example.com',
    read: value.origin,
    fallback: null,
    show: String,
  }),
  trustProxy: declare({
    name: 'CIPHER_TRUST_PROXY',
    purpose: 'Addresses or ranges whose X-Forwarded-For header is believed.',
    example: '127.0.0.1',
    read: value.addressRanges,
    fallback: [],
    show: (ranges) => ranges.join(', ') || null,
  }),
  timeZone: declare({
    name: 'CIPHER_TIME_ZONE',
    purpose: 'Decides which day it is. By default, that of this machine.',
    example: 'America/Toronto',
    read: value.timeZone,
    get fallback(): string {
      return new Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'UTC'
    },
    show: String,
  }),
  relay: declare({
    name: 'CIPHER_SMTP_URL',
    purpose: 'The relay. Without one, mail goes to outbox/.',
    example: 'smtp://user:password@relay.example.com:587',
    read: value.relay,
    fallback: null,
    // The user name is masked too, since some relays take their API key there.
    show: ({ implicitTls, login, host, port }) =>
      `${implicitTls ? 'smtps' : 'smtp'}://${login ? `${mask}@` : ''}${host}:${port}`,
  }),
  relayName: declare({
    name: 'CIPHER_RELAY',
    purpose: `${relayNames.join(', ')}. By default, the relay's host decides.`,
    example: 'other',
    read: value.oneOf(...relayNames),
    fallback: null,
    show: String,
  }),
  relayEventsSecret: declare({
    name: 'CIPHER_RELAY_EVENTS_SECRET',
    purpose: "The password of the relay's webhook, of 20 characters or more. Without it, no event is taken.",
    example: '',
    read: value.secret,
    fallback: null,
    show: () => mask,
  }),
  smtpConnections: declare({
    name: 'CIPHER_SMTP_CONNECTIONS',
    purpose: 'How many connections to the relay are open at once.',
    example: '5',
    read: value.wholeNumber(1, 100),
    fallback: 5,
    show: String,
  }),
  sendRate: declare({
    name: 'CIPHER_SEND_RATE',
    purpose: 'Messages a second to the relay. 0 is unlimited.',
    example: '10',
    read: value.rate,
    fallback: 10,
    show: String,
  }),
  mailFrom: declare({
    name: 'CIPHER_MAIL_FROM',
    purpose: 'The sender. Required with a relay.',
    example: `${company.name} <briefings@example.com>`,
    read: value.mailbox,
    fallback: { name: company.name, address: 'briefings@example.com' },
    show: ({ name, address }) => `${name} <${address}>`,
  }),
  replyFrom: declare({
    name: 'CIPHER_REPLY_FROM',
    purpose: 'The sender of replies to enquiries. By default, CIPHER_MAIL_FROM.',
    example: `${company.name} <sales@example.com>`,
    read: value.mailbox,
    fallback: null,
    show: ({ name, address }) => `${name} <${address}>`,
  }),
  postalAddress: declare({
    name: 'CIPHER_POSTAL_ADDRESS',
    purpose: 'Shown in mail and at sign-up. Required with a relay.',
    example: 'Street, City, Postal code',
    read: value.line,
    fallback: null,
    show: String,
  }),
  dkimDomain: declare({
    name: 'CIPHER_DKIM_DOMAIN',
    purpose: 'With the next two, signs mail where the relay does not.',
    example: 'example.com',
    read: value.hostName,
    fallback: null,
    show: String,
  }),
  dkimSelector: declare({
    name: 'CIPHER_DKIM_SELECTOR',
    purpose: 'The name of the DKIM key in DNS.',
    example: 'cipher',
    read: value.hostName,
    fallback: null,
    show: String,
  }),
  dkimKey: declare({
    name: 'CIPHER_DKIM_KEY_FILE',
    purpose: 'An RSA private key. A relative path starts in this folder.',
    example: 'dkim.pem',
    read: value.rsaKeyFile,
    fallback: null,
    show: () => mask,
  }),
  salesEmail: declare({
    name: 'CIPHER_SALES_EMAIL',
    purpose: 'Shown on the site, and the Reply-To of all mail.',
    example: 'sales@example.com',
    read: value.address,
    fallback: 'sales@example.com',
    show: String,
  }),
  salesPhone: declare({
    name: 'CIPHER_SALES_PHONE',
    purpose: 'Shown on the site.',
    example: '+1 416 555 0100',
    read: value.phoneNumber,
    fallback: '+1 416 555 0100',
    show: String,
  }),
  verifySubscribers: declare({
    name: 'CIPHER_VERIFY_SUBSCRIBERS',
    purpose: 'Whether sign-ups are confirmed by mail.',
    example: 'true',
    read: value.flag,
    fallback: true,
    show: String,
  }),
  weeklyDigest: declare({
    name: 'CIPHER_WEEKLY_DIGEST',
    purpose: 'Whether readers may choose a weekly digest in place of the daily briefings.',
    example: 'true',
    read: value.flag,
    fallback: false,
    show: String,
  }),
  tracking: declare({
    name: 'CIPHER_TRACKING',
    purpose: 'Whether opens and clicks may be counted.',
    example: 'true',
    read: value.flag,
    fallback: true,
    show: String,
  }),
  requireApproval: declare({
    name: 'CIPHER_REQUIRE_APPROVAL',
    purpose: 'Whether every campaign and correction waits for a second person.',
    example: 'false',
    read: value.flag,
    fallback: false,
    show: String,
  }),
  chatWebhookUrl: declare({
    name: 'CIPHER_CHAT_WEBHOOK_URL',
    purpose: 'The team chat.',
    example: 'https://chat.example.com/hooks/secret',
    read: value.url('https', 'http'),
    fallback: null,
    show: ({ origin }) => `${origin}/${mask}`,
  }),
  chatFormat: declare({
    name: 'CIPHER_CHAT_FORMAT',
    purpose: 'slack, mattermost, discord or teams.',
    example: 'slack',
    read: value.oneOf('slack', 'mattermost', 'discord', 'teams'),
    fallback: 'slack' as const,
    show: String,
  }),
  bounceImapUrl: declare({
    name: 'CIPHER_BOUNCE_IMAP_URL',
    purpose: 'The mailbox that receives bounces.',
    example: 'imaps://user:password@mail.example.com',
    read: value.imapUrl,
    fallback: null,
    show: ({ protocol, host }) => `${protocol}//${mask}@${host}`,
  }),
  dateOrder: declare({
    name: 'CIPHER_DATE_ORDER',
    purpose: 'mdy or dmy: how to read a date such as 03/04/2026 in a briefing.',
    example: 'mdy',
    read: value.oneOf('mdy', 'dmy'),
    fallback: null,
    show: String,
  }),
  briefingSubject: declare({
    name: 'CIPHER_BRIEFING_SUBJECT',
    purpose: 'The subject of a briefing that is given none. It may use {date}, {title} and {headline}, the lead story.',
    example: '{headline} ({date})',
    read: value.template('date', 'title', 'headline'),
    fallback: null,
    show: String,
  }),
  dnsServer: declare({
    name: 'CIPHER_DNS_SERVER',
    purpose: 'The resolver that "cipher doctor" asks. By default, that of this machine.',
    example: '127.0.0.1:53',
    read: value.dnsServer,
    fallback: null,
    show: String,
  }),
}

export type SettingKey = keyof typeof settings

export type SettingValues = {
  [Key in SettingKey]: ReturnType<(typeof settings)[Key]['read']> | (typeof settings)[Key]['fallback']
}

/** For code that treats all settings alike. */
export const everySetting = Object.entries(settings) as [SettingKey, Declaration<unknown, unknown>][]
