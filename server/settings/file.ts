import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { CipherError, causeOf, isDiskFault, systemCode } from '../errors.ts'

/** Each setting with an example value and what it is for. The settings file is first written from this. */
const guide = {
  CIPHER_HOST: ['127.0.0.1', 'The address to listen on.'],
  CIPHER_PORT: ['3000', 'The port to listen on.'],
  CIPHER_BASE_URL: ['https://www.example.com', 'Where visitors reach the site. Every link in mail starts with it.'],
  CIPHER_TRUST_PROXY: ['127.0.0.1', 'Addresses or ranges whose X-Forwarded-For header is believed.'],
  CIPHER_TIME_ZONE: ['America/Toronto', 'Decides which day it is. By default, that of this machine.'],
  CIPHER_SMTP_URL: ['smtp://user:password@relay.example.com:587', 'The relay. Without one, mail goes to outbox/.'],
  CIPHER_SMTP_CONNECTIONS: ['5', 'How many connections to the relay are open at once.'],
  CIPHER_SEND_RATE: ['10', 'Messages a second to the relay. 0 is unlimited.'],
  CIPHER_MAIL_FROM: ['Cipher <briefings@example.com>', 'The sender. Required with a relay.'],
  CIPHER_POSTAL_ADDRESS: ['Street, City, Postal code', 'Shown in mail and at sign-up. Required with a relay.'],
  CIPHER_DKIM_DOMAIN: ['example.com', 'With the next two, signs mail where the relay does not.'],
  CIPHER_DKIM_SELECTOR: ['cipher', 'The name of the DKIM key in DNS.'],
  CIPHER_DKIM_KEY_FILE: ['dkim.pem', 'An RSA private key. A relative path starts in this folder.'],
  CIPHER_SALES_EMAIL: ['sales@example.com', 'Shown on the site, and the Reply-To of all mail.'],
  CIPHER_SALES_PHONE: ['+1 416 555 0100', 'Shown on the site.'],
  CIPHER_VERIFY_SUBSCRIBERS: ['true', 'Whether sign-ups are confirmed by mail.'],
  CIPHER_TRACKING: ['true', 'Whether opens and clicks may be counted.'],
  CIPHER_CHAT_WEBHOOK_URL: ['https://chat.example.com/hooks/secret', 'The team chat.'],
  CIPHER_CHAT_FORMAT: ['slack', 'slack, mattermost, discord or teams.'],
  CIPHER_BOUNCE_IMAP_URL: ['imaps://user:password@mail.example.com', 'The mailbox that receives bounces.'],
  CIPHER_DATE_ORDER: ['mdy', 'mdy or dmy: how to read a date such as 03/04/2026 in a briefing.'],
  CIPHER_DNS_SERVER: ['127.0.0.1:53', 'The resolver that "cipher doctor" asks. By default, that of this machine.'],
} as const

export type SettingName = keyof typeof guide

export const settingNames = Object.keys(guide).filter(isSettingName)

export function purposeOf(name: SettingName): string {
  return guide[name][1]
}

export function isSettingName(name: string): name is SettingName {
  return Object.hasOwn(guide, name)
}

/** Only whole lines are comments, since postal addresses and passwords contain #. */
export function readSettingsFile(path: string): Map<string, string> {
  const settings = new Map<string, string>()
  for (const [index, text] of readLines(path).entries()) {
    const line = text.trim()
    if (line === '' || line.startsWith('#')) continue
    const [, name, value = ''] = /^(?:export\s+)?(\w+)\s*=\s*(.*)$/.exec(line) ?? []
    if (!name) throw new CipherError('bad_setting', `Line ${index + 1} of ${path} is not NAME=value or a comment.`)
    settings.set(name, value.replace(/^(["'])(.*)\1$/, '$2'))
  }
  return settings
}

function readLines(path: string): string[] {
  try {
    return readFileSync(path, 'utf8').split(/\r\n|\r|\n/)
  } catch (error) {
    if (systemCode(error) === 'ENOENT') return []
    throw new CipherError('bad_setting', `Cannot read ${path}: ${causeOf(error)}.`)
  }
}

export function createSettingsFile(path: string): void {
  const entries = Object.entries(guide).map(([name, [example, purpose]]) => `# ${purpose}\n# ${name}=${example}\n`)
  const heading = '# Settings for Cipher. Remove the # before a name to set it. The environment wins over this file.\n'
  try {
    writeFileSync(path, [heading, ...entries].join('\n'), { flag: 'wx', mode: 0o600 })
  } catch (error) {
    // An empty one would never be written again.
    if (isDiskFault(error)) rmSync(path, { force: true })
    if (systemCode(error) !== 'EEXIST') throw error
  }
}
