import { createPrivateKey, type KeyObject } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { company } from '../client/content/company.ts'
import { CipherError, causeOf } from './errors.ts'
import { isSettingName, readSettingsFile, type SettingName } from './settings/file.ts'
import type { Mailbox, Reader, Relay } from './settings/values.ts'
import * as value from './settings/values.ts'

export interface Dkim {
  domainName: string
  keySelector: string
  privateKey: KeyObject
}

/** `none` is a public site without a relay, whose mail must wait: the outbox would lose it. */
export type TransportKind = 'relay' | 'outbox' | 'none'
export type DateOrder = 'mdy' | 'dmy'

export interface Config {
  dataDir: string
  databaseFile: string
  settingsFile: string
  outboxDir: string
  host: string
  port: number
  baseUrl: string
  isHttps: boolean
  trustProxy: string[]
  timeZone: string
  transport: TransportKind
  relay: Relay | null
  smtpConnections: number
  sendRate: number
  mailFrom: Mailbox
  postalAddress: string | null
  dkim: Dkim | null
  salesEmail: string
  salesPhone: string
  verifySubscribers: boolean
  tracking: boolean
  chatWebhookUrl: URL | null
  chatFormat: 'slack' | 'mattermost' | 'discord' | 'teams'
  bounceImapUrl: URL | null
  dateOrder: DateOrder | null
  dnsServer: string | null
  /** Names in the settings file that mean nothing, and are probably misspelt. */
  unknownSettings: string[]
}

type Read = <Value>(name: SettingName, reader: Reader<Value>) => Value | null

export function loadConfig(chosenDataDir?: string, env: NodeJS.ProcessEnv = process.env): Config {
  const dataDir = resolve(chosenDataDir || env.CIPHER_DATA_DIR || 'data')
  const settingsFile = join(dataDir, 'cipher.env')
  const fromFile = readSettingsFile(settingsFile)

  const read: Read = (name, reader) => {
    const text = (env[name] ?? fromFile.get(name))?.trim()
    try {
      return text ? reader(text) : null
    } catch (error) {
      // The value itself is left out, since it may hold a password.
      const place = env[name] === undefined ? settingsFile : 'the environment'
      throw new CipherError('bad_setting', `${name} in ${place} ${causeOf(error)}.`)
    }
  }

  const port = read('CIPHER_PORT', value.wholeNumber(1, 65535)) ?? 3000
  const baseUrl = read('CIPHER_BASE_URL', value.origin) ?? `http://localhost:${port}`
  const relay = read('CIPHER_SMTP_URL', value.relay)
  const mailFrom = read('CIPHER_MAIL_FROM', value.mailbox)
  const postalAddress = read('CIPHER_POSTAL_ADDRESS', value.line)
  if (relay) requireAll({ CIPHER_MAIL_FROM: mailFrom, CIPHER_POSTAL_ADDRESS: postalAddress }, 'with CIPHER_SMTP_URL')

  return {
    dataDir,
    databaseFile: join(dataDir, 'cipher.db'),
    settingsFile,
    outboxDir: join(dataDir, 'outbox'),
    host: read('CIPHER_HOST', value.hostName) ?? '127.0.0.1',
    port,
    baseUrl,
    isHttps: baseUrl.startsWith('https:'),
    trustProxy: read('CIPHER_TRUST_PROXY', value.addressRanges) ?? [],
    timeZone: read('CIPHER_TIME_ZONE', value.timeZone) ?? new Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'UTC',
    transport: relay ? 'relay' : isPublicUrl(baseUrl) ? 'none' : 'outbox',
    relay,
    smtpConnections: read('CIPHER_SMTP_CONNECTIONS', value.wholeNumber(1, 100)) ?? 5,
    sendRate: read('CIPHER_SEND_RATE', value.rate) ?? 10,
    mailFrom: mailFrom ?? { name: company.name, address: 'briefings@example.com' },
    postalAddress,
    dkim: readDkim(read, dataDir),
    salesEmail: read('CIPHER_SALES_EMAIL', value.address) ?? exampleSalesEmail,
    salesPhone: read('CIPHER_SALES_PHONE', value.phoneNumber) ?? '+1 416 555 0100',
    verifySubscribers: read('CIPHER_VERIFY_SUBSCRIBERS', value.flag) ?? true,
    tracking: read('CIPHER_TRACKING', value.flag) ?? true,
    chatWebhookUrl: read('CIPHER_CHAT_WEBHOOK_URL', value.url('https', 'http')),
    chatFormat: read('CIPHER_CHAT_FORMAT', value.oneOf('slack', 'mattermost', 'discord', 'teams')) ?? 'slack',
    bounceImapUrl: read('CIPHER_BOUNCE_IMAP_URL', (text) => value.url('imaps', 'imap')(text.replaceAll('#', '%23'))),
    dateOrder: read('CIPHER_DATE_ORDER', value.oneOf('mdy', 'dmy')),
    dnsServer: read('CIPHER_DNS_SERVER', value.dnsServer),
    unknownSettings: [...fromFile.keys()].filter((name) => !isSettingName(name)),
  }
}

export const exampleSalesEmail = 'sales@example.com'

export function isPublicUrl(url: string): boolean {
  return !value.isLoopback(new URL(url).hostname)
}

function readDkim(read: Read, dataDir: string): Dkim | null {
  const domainName = read('CIPHER_DKIM_DOMAIN', value.hostName)
  const keySelector = read('CIPHER_DKIM_SELECTOR', value.hostName)
  const privateKey = read('CIPHER_DKIM_KEY_FILE', (path) => readRsaKey(resolve(dataDir, path)))
  if (domainName && keySelector && privateKey) return { domainName, keySelector, privateKey }
  if (domainName || keySelector || privateKey) {
    const all = { CIPHER_DKIM_DOMAIN: domainName, CIPHER_DKIM_SELECTOR: keySelector, CIPHER_DKIM_KEY_FILE: privateKey }
    requireAll(all, 'to sign mail')
  }
  return null
}

function readRsaKey(path: string): KeyObject {
  try {
    const key = createPrivateKey(readFileSync(path))
    if (key.asymmetricKeyType !== 'rsa') throw new Error(`it is an ${key.asymmetricKeyType} key`)
    return key
  } catch (error) {
    throw new Error(`must name an RSA private key in PEM form, and ${path} cannot be used: ${causeOf(error)}`)
  }
}

function requireAll(settings: Partial<Record<SettingName, unknown>>, purpose: string): void {
  const missing = Object.entries(settings).flatMap(([name, setting]) => (setting ? [] : [name]))
  if (missing.length > 0) throw new CipherError('bad_setting', `${missing.join(' and ')} must be set ${purpose}.`)
}
