import type { KeyObject } from 'node:crypto'
import { isIP } from 'node:net'
import { join, resolve } from 'node:path'
import type { RelayName } from '../client/shared/relays.ts'
import { CipherError, causeOf } from './errors.ts'
import { relayAt, relayProfiles } from './mail/relays.ts'
import { everySetting, type SettingKey, type SettingValues, settings } from './settings/declared.ts'
import { readSettingsFile } from './settings/file.ts'
import { isLoopback } from './settings/values.ts'

export interface Dkim {
  domainName: string
  keySelector: string
  privateKey: KeyObject
}

/** `none` is a public site without a relay, whose mail must wait: the outbox would lose it. */
export type TransportKind = 'relay' | 'outbox' | 'none'
export type DateOrder = NonNullable<SettingValues['dateOrder']>

/** The settings, and what follows from them. */
export interface Config extends SettingValues {
  dataDir: string
  databaseFile: string
  settingsFile: string
  outboxDir: string
  baseUrl: string
  isHttps: boolean
  transport: TransportKind
  relayName: RelayName
  /** What we call ourselves when we greet the relay. */
  greetingName: string
  dkim: Dkim | null
  /** Names in the settings file that mean nothing, and are probably misspelt. */
  unknownSettings: string[]
}

export const exampleSalesEmail: string = settings.salesEmail.fallback

export function loadConfig(chosenDataDir?: string, env: NodeJS.ProcessEnv = process.env): Config {
  const dataDir = resolve(chosenDataDir || env.CIPHER_DATA_DIR || 'data')
  const settingsFile = join(dataDir, 'cipher.env')
  const fromFile = readSettingsFile(settingsFile)
  const textOf = (name: string): string | undefined => (env[name] ?? fromFile.get(name))?.trim()

  const entries = everySetting.map(([key, setting]) => {
    const text = textOf(setting.name)
    try {
      return [key, text ? setting.read(text, dataDir) : setting.fallback]
    } catch (error) {
      // The value itself is left out, since it may hold a password.
      const place = env[setting.name] === undefined ? settingsFile : 'the environment'
      throw new CipherError('bad_setting', `${setting.name} in ${place} ${causeOf(error)}.`)
    }
  })
  const values: SettingValues = Object.fromEntries(entries)

  function requireAll(keys: SettingKey[], purpose: string): void {
    const missing = keys.map((key) => settings[key].name).filter((name) => !textOf(name))
    if (missing.length > 0) throw new CipherError('bad_setting', `${missing.join(' and ')} must be set ${purpose}.`)
  }
  const { relay, dkimDomain: domainName, dkimSelector: keySelector, dkimKey: privateKey } = values
  if (relay) requireAll(['mailFrom', 'postalAddress'], `with ${settings.relay.name}`)
  if (domainName || keySelector || privateKey) requireAll(['dkimDomain', 'dkimSelector', 'dkimKey'], 'to sign mail')

  const baseUrl = values.baseUrl ?? `http://localhost:${values.port}`
  const relayName = values.relayName ?? relayAt(relay?.host ?? '')
  const unlessSet = (key: 'smtpConnections' | 'sendRate'): number =>
    textOf(settings[key].name) ? values[key] : (relayProfiles[relayName].limits?.[key] ?? values[key])
  return {
    ...values,
    relayName,
    smtpConnections: unlessSet('smtpConnections'),
    sendRate: unlessSet('sendRate'),
    greetingName: greetingNameOf(baseUrl, values.mailFrom.address),
    dataDir,
    databaseFile: join(dataDir, 'cipher.db'),
    settingsFile,
    outboxDir: join(dataDir, 'outbox'),
    baseUrl,
    isHttps: baseUrl.startsWith('https:'),
    transport: relay ? 'relay' : isPublicUrl(baseUrl) ? 'none' : 'outbox',
    dkim: domainName && keySelector && privateKey ? { domainName, keySelector, privateKey } : null,
    unknownSettings: [...fromFile.keys()].filter((name) => !everySetting.some(([, known]) => known.name === name)),
  }
}

export function isPublicUrl(url: string): boolean {
  return !isLoopback(new URL(url).hostname)
}

/** Google's relay refuses a name such as "localhost" or an IP address, so the sender's domain stands in for those. */
function greetingNameOf(baseUrl: string, sender: string): string {
  const { hostname } = new URL(baseUrl)
  const isRealName = isPublicUrl(baseUrl) && hostname.includes('.') && !isIP(hostname)
  return isRealName ? hostname : sender.slice(sender.lastIndexOf('@') + 1)
}
