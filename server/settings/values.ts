import { createPrivateKey, type KeyObject } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { isIP } from 'node:net'
import { resolve } from 'node:path'
import { company } from '../../client/content/company.ts'
import { normaliseAddress } from '../../client/shared/email-address.ts'
import { causeOf } from '../errors.ts'

/** Turns a setting's text into its value, or throws an error whose message completes "NAME …". */
export type Reader<Value> = (text: string) => Value

export interface Mailbox {
  name: string
  address: string
}

export interface Relay {
  host: string
  port: number
  implicitTls: boolean
  login: { user: string; pass: string } | null
  isRemote: boolean
}

export function isLoopback(host: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|\[?::1\]?)$/i.test(host)
}

function mustBe(expected: string): never {
  throw new Error(`must be ${expected}`)
}

export const line: Reader<string> = (text) => (/\p{Cc}/u.test(text) ? mustBe('one line of text') : text)

export const secret: Reader<string> = (text) =>
  line(text).length >= 20 ? text : mustBe('20 characters or more, such as the output of "openssl rand -hex 16"')

export function wholeNumber(min: number, max: number): Reader<number> {
  return (text) =>
    /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max
      ? Number(text)
      : mustBe(`a whole number from ${min} to ${max}`)
}

export const rate: Reader<number> = (text) =>
  /^\d+(\.\d+)?$/.test(text) ? Number(text) : mustBe('a number of messages a second, or 0 for no limit')

export function oneOf<const Choice extends string>(...choices: Choice[]): Reader<Choice> {
  return (text) => choices.find((choice) => choice === text.toLowerCase()) ?? mustBe(`one of ${choices.join(', ')}`)
}

export const flag: Reader<boolean> = (text) => oneOf('true', 'false')(text) === 'true'

export const hostName: Reader<string> = (text) =>
  isIP(text) || /^[\w-]+(\.[\w-]+)*$/.test(text) ? text : mustBe('a host name or an IP address')

export const dnsServer: Reader<string> = (text) => {
  const [, v6, v4, port = '53'] = /^(?:\[(.+)\]|([\d.]+)):(\d+)$/.exec(text) ?? []
  const fits = isIP(v6 ?? v4 ?? text) && Number(port) >= 1 && Number(port) <= 65535
  return fits ? text : mustBe('an IP address, with or without a port')
}

export const address: Reader<string> = (text) => normaliseAddress(text) ?? mustBe('an email address')

export const phoneNumber: Reader<string> = (text) =>
  /^\+?[\d ().-]*\d[\d ().-]*( ?(x|ext\.?) ?\d+)?$/i.test(text)
    ? text
    : mustBe('a phone number, such as +1 416 555 0100')

export const mailbox: Reader<Mailbox> = (text) => {
  const [, name = company.name, bare = text] = /^"?(.*?)"?\s*<([^<>]+)>$/.exec(line(text)) ?? []
  return { name, address: normaliseAddress(bare) ?? mustBe('an email address, alone or as Name <address>') }
}

export function url(...schemes: string[]): Reader<URL> {
  return (text) => {
    const parsed = URL.canParse(line(text)) ? new URL(text) : null
    const fits = parsed?.hostname && schemes.includes(parsed.protocol.slice(0, -1))
    return parsed && fits ? parsed : mustBe(`a URL that starts with ${schemes.map((s) => `${s}://`).join(' or ')}`)
  }
}

/** A URL parser would end the password at a #. */
export const imapUrl: Reader<URL> = (text) => url('imaps', 'imap')(text.replaceAll('#', '%23'))

export const origin: Reader<string> = (text) => {
  const parsed = url('https', 'http')(text)
  return parsed.href === `${parsed.origin}/` && /^[\w.:[\]-]+$/.test(parsed.host)
    ? parsed.origin
    : mustBe('a scheme and a host with no path, such as https://www.example.com')
}

export const timeZone: Reader<string> = (text) => {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: text }).resolvedOptions().timeZone
  } catch {
    return mustBe('a time zone, such as America/Toronto')
  }
}

export const addressRanges: Reader<string[]> = (text) =>
  text.split(/[\s,]+/).map((range) => {
    const [, ip = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(range) ?? []
    const fits = isIP(ip) && Number(bits) >= 1 && Number(bits) <= (isIP(ip) === 4 ? 32 : 128)
    return fits ? range : mustBe('IP addresses or ranges, such as 127.0.0.1,10.0.0.0/8')
  })

export const relay: Reader<Relay> = (text) => {
  // Split by hand at the last @, because a URL parser would end a password at its first #, / or ?.
  const [, scheme, credentials, server] = /^(smtps?:\/\/)(?:(.*)@)?([^@]+)$/i.exec(text) ?? []
  const parsed = url('smtp', 'smtps')(`${scheme}${server}`)
  if (parsed.search || parsed.hash || parsed.pathname.length > 1) mustBe('a host and port with no path or query')

  const [, user, pass] = /^([^:]+):(.+)$/.exec(credentials ?? '') ?? []
  if (credentials !== undefined && !user) mustBe('written as smtp://user:password@host:port when it has a login')

  const port = Number(parsed.port) || (parsed.protocol === 'smtps:' ? 465 : 587)
  return {
    host: parsed.hostname.replace(/^\[|\]$/g, ''),
    port,
    implicitTls: parsed.protocol === 'smtps:' || port === 465,
    login: user && pass ? { user: percentDecoded(user), pass: percentDecoded(pass) } : null,
    isRemote: !isLoopback(parsed.hostname),
  }
}

export function rsaKeyFile(text: string, dataDir: string): KeyObject {
  const path = resolve(dataDir, text)
  try {
    const key = createPrivateKey(readFileSync(path))
    if (key.asymmetricKeyType !== 'rsa') throw new Error(`it is an ${key.asymmetricKeyType} key`)
    return key
  } catch (error) {
    throw new Error(`must name an RSA private key in PEM form, and ${path} cannot be used: ${causeOf(error)}`)
  }
}

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

/** A line in which each of these names may stand in braces. */
export function template(...names: string[]): Reader<string> {
  const placeholders = names.map((name) => `{${name}}`)
  return (text) => {
    const unknown = text.match(/\{[^{}]*\}/g)?.find((typed) => !placeholders.includes(typed))
    if (unknown) throw new Error(`has ${unknown}, but may only use ${placeholders.join(', ')}`)
    return text
  }
}
