import type { Setting } from '../../client/shared/admin/settings.ts'
import type { Config } from '../config.ts'
import { purposeOf, type SettingName, settingNames } from './file.ts'
import type { Relay } from './values.ts'

const mask = '••••••'

/** Each secret is left out by building its setting from the harmless parts, never by editing what was typed. */
export function settingsInForce(config: Config): Setting[] {
  const { relay, mailFrom, dkim, chatWebhookUrl, bounceImapUrl } = config
  const values: Record<SettingName, string | number | boolean | null> = {
    CIPHER_HOST: config.host,
    CIPHER_PORT: config.port,
    CIPHER_BASE_URL: config.baseUrl,
    CIPHER_TRUST_PROXY: config.trustProxy.join(', ') || null,
    CIPHER_TIME_ZONE: config.timeZone,
    CIPHER_SMTP_URL: relay && maskedRelay(relay),
    CIPHER_SMTP_CONNECTIONS: config.smtpConnections,
    CIPHER_SEND_RATE: config.sendRate,
    CIPHER_MAIL_FROM: `${mailFrom.name} <${mailFrom.address}>`,
    CIPHER_POSTAL_ADDRESS: config.postalAddress,
    CIPHER_DKIM_DOMAIN: dkim?.domainName ?? null,
    CIPHER_DKIM_SELECTOR: dkim?.keySelector ?? null,
    CIPHER_DKIM_KEY_FILE: dkim && mask,
    CIPHER_SALES_EMAIL: config.salesEmail,
    CIPHER_SALES_PHONE: config.salesPhone,
    CIPHER_VERIFY_SUBSCRIBERS: config.verifySubscribers,
    CIPHER_TRACKING: config.tracking,
    CIPHER_CHAT_WEBHOOK_URL: chatWebhookUrl && `${chatWebhookUrl.origin}/${mask}`,
    CIPHER_CHAT_FORMAT: config.chatFormat,
    CIPHER_BOUNCE_IMAP_URL: bounceImapUrl && `${bounceImapUrl.protocol}//${mask}@${bounceImapUrl.host}`,
    CIPHER_DATE_ORDER: config.dateOrder,
    CIPHER_DNS_SERVER: config.dnsServer,
  }
  return [
    { name: 'CIPHER_DATA_DIR', value: config.dataDir, purpose: 'Holds the database, cipher.env and the outbox.' },
    ...settingNames.map((name) => ({ name, value: values[name]?.toString() ?? null, purpose: purposeOf(name) })),
  ]
}

/** The user name is masked too, since some relays take their API key there. */
function maskedRelay({ implicitTls, login, host, port }: Relay): string {
  return `${implicitTls ? 'smtps' : 'smtp'}://${login ? `${mask}@` : ''}${host}:${port}`
}
