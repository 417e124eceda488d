import { createHash } from 'node:crypto'
import ipaddr from 'ipaddr.js'
import { parse } from 'tldts'
import type { Config } from '../../config.ts'
import type { Candidate } from './candidates.ts'
import { commonServices, lookupServices, manuals, publicResolvers, publishers, sharedHosts } from './known-hosts.ts'
import type { Reason } from './reasons.ts'

/** The settings that name the firm's own domains. */
export type Firm = Pick<Config, 'baseUrl' | 'salesEmail' | 'mailFrom'>

const documentation = ['192.0.2.0/24', '198.51.100.0/24', '203.0.113.0/24', '2001:db8::/32', '3fff::/20']
const documentationRanges = { documentation: documentation.map((range) => ipaddr.parseCIDR(range)) }
const widestRange = { ipv4: 16, ipv6: 32 }
const privateName = /\.(local|localhost|localdomain|internal|lan|corp|home|home\.arpa|intranet)$/
/** A lure may end at the real one. With a query, it may name the attacker's app. */
const signInPage =
  /^(?:https:\/\/)?(?:login\.(?:microsoftonline|live)\.com\/|accounts\.google\.com\/|microsoft\.com\/devicelogin)[^?]*$/
const emptyFile = new Set(['md5', 'sha1', 'sha256'].map((algorithm) => createHash(algorithm).digest('hex')))

export function isAddress(host: string): boolean {
  return /:|\.\d+$/.test(host)
}

/** Whether it ends as a domain does, which "loader.exe" and "Trojan.Agent" do not. */
export function hasKnownSuffix(host: string): boolean {
  return /\.(example|test|invalid)$/.test(host) || privateName.test(host) || parse(host, hostOnly).isIcann === true
}

const hostOnly = { extractHostname: false }

/** "bad.github.io" for "cdn.bad.github.io". Null for a suffix itself. */
export function registeredDomain(host: string): string | null {
  return parse(host, { ...hostOnly, allowPrivateDomains: true }).domain
}

/** Why nobody should block it, whatever the text says. */
export function whyHarmless({ type, value, host }: Candidate, firm: Firm): Reason | null {
  if (!host) return emptyFile.has(value) ? 'emptyFile' : null
  if (isAddress(host)) return whyAddressIsHarmless(host, type === 'url' ? undefined : value.split('/')[1])
  if (privateName.test(host)) return 'private'
  if (isOwn(host, firm)) return 'own'
  if (publishers.has(registeredDomain(host) ?? '') && type !== 'domain') return 'source'
  if (manuals.test(value)) return 'source'
  if (type !== 'email' && [host, registeredDomain(host)].some((name) => lookupServices.has(name ?? '')))
    return 'wellKnown'
  const isBare = type === 'domain' || (type === 'url' && (/^\w+:\/\/[^/?#]+\/?$/.test(value) || signInPage.test(value)))
  return isBare && isWellKnown(host) ? 'wellKnown' : null
}

export function isWellKnown(host: string): boolean {
  const bare = host.replace(/^www\./, '')
  const domain = registeredDomain(bare)
  return (
    domain === null ||
    commonServices.has(parse(bare, hostOnly).domain ?? '') ||
    publishers.has(domain) ||
    sharedHosts.has(bare)
  )
}

function whyAddressIsHarmless(host: string, prefixLength?: string): Reason | null {
  const address = ipaddr.process(host)
  const isPublic = address.range() === 'unicast' && (address.kind() === 'ipv4' || /^[23]/.test(host))
  if (!isPublic && ipaddr.subnetMatch(address, documentationRanges) !== 'documentation') return 'private'
  if (Number(prefixLength) < widestRange[address.kind()]) return 'wideRange'
  return publicResolvers.has(host) ? 'wellKnown' : null
}

function isOwn(host: string, { baseUrl, salesEmail, mailFrom }: Firm): boolean {
  const mailHosts = [salesEmail, mailFrom.address].map((address) => address.replace(/.*@/, '').toLowerCase())
  return [new URL(baseUrl).hostname, ...mailHosts].some((own) => {
    const domain = registeredDomain(own)
    // Nobody owns example.com, which the default settings and the samples both use.
    if (!domain || /^example\.(com|net|org)$/.test(domain)) return host === own && own !== domain
    return !commonServices.has(domain) && (host === domain || host.endsWith(`.${domain}`))
  })
}
