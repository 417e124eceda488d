import { domainToASCII } from 'node:url'
import ipaddr from 'ipaddr.js'
import type { Indicator, IndicatorType } from '../../../client/shared/indicators.ts'
import { matchesIn } from '../../documents/matches.ts'
import { cveMentionsIn } from './cves.ts'
import { type Refanged, refangText } from './refang.ts'

/** Something with the shape of an indicator. `start` and `end` are places in the text as typed. */
export interface Candidate extends Indicator {
  start: number
  end: number
  /** The domain or address in a network value. */
  host?: string
  isDefanged?: boolean
  /** Its host stands there whole, so a mail program may make a link of it. */
  isLive?: boolean
}

/** Chinese, Japanese and Korean put no space around a name, so their letters cannot be told from the sentence's. */
const letter = String.raw`a-z\d\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u052f\u1e00-\u1eff`
const name = String.raw`(?:[${letter}_-]{1,63}\.){1,12}[${letter}][${letter}-]{0,62}(?<!-)`
const ipv6 = String.raw`(?:[\da-f]{0,4}:){2,7}(?:\d{1,3}(?:\.\d{1,3}){3}|[\da-f]{0,4})`
const tail = String.raw`[^\s<>"“”‘’«»|\x60\u2013\u2014\u2026\u3000-\u303f\uff01-\uff1f]`
const networkValue = new RegExp(
  String.raw`(?<![${letter}_\\]|[${letter}][.-])(?:(?<scheme>[a-z]{2,6})://|\*?\.(?=[a-z]))?` +
    String.raw`(?:(?<user>\w[\w.%+=-]{0,63}(?:'[\w.-]{1,30})?|(?<=//)[\w.-]{1,64}:[^\s@/]{1,64})@)?` +
    String.raw`(?<host>${name}|\[${ipv6}\]|${ipv6})(?![${letter}_]|\.\d)(?<port>:\d{1,5}(?!\w))?(?<path>[/?#]${tail}{0,8000})?`,
  'gi',
)
const mayBeNetworkValue = /\S\.\S|:[\da-f]*:/i
const hexRuns = /(?<![\w/\\-])(?:0x)?[\da-f]{8,}(?:(?:-?\s{1,2})[\da-f]{2,}(?!\w))*(?!\w|\.[a-z]|-\w)/gi
const hashTypes: Record<number, IndicatorType> = { 32: 'md5', 40: 'sha1', 64: 'sha256' }
const rangeEnd = /^(?: ?[-–] ?(\d+(?:\.\d+){3})|[-–](\d{1,3}))(?![\w/]|\.\d)/
const portSchemes = /^(tcp|udp|tls|ssl)$/i

/** In reading order. `label` is what the text stands under, such as a column's heading. */
export function candidatesIn(typed: string, label = ''): Candidate[] {
  const { text, typedAt, isMarked } = refangText(typed)
  const network: Candidate[] = []
  networkValue.lastIndex = 0
  for (let match = mayBeNetworkValue.test(text) && networkValue.exec(text); match; match = networkValue.exec(text)) {
    const found = networkCandidate(match, isMarked)
    if (!found) continue
    const values = found.type === 'ipv4' ? withRestOfRange(found, text, isMarked) : [found]
    network.push(...values)
    networkValue.lastIndex = values.at(-1)?.end ?? found.end
  }

  const cves = cveMentionsIn(text).map(({ id, start, end }): Candidate => ({ type: 'cve', value: id, start, end }))
  let reached = 0
  return [...network, ...hashesIn(text, label), ...cves]
    .sort((one, other) => one.start - other.start)
    .filter(({ type, start, end }) => {
      // A hash in a web address is only part of that address.
      const isApart = start >= reached
      reached = Math.max(reached, end)
      return isApart || type === 'cve'
    })
    .map((found) => ({ ...found, start: typedAt(found.start), end: typedAt(found.end) }))
}

function networkCandidate(match: RegExpExecArray, isMarked: Refanged['isMarked']): Candidate | null {
  const { scheme = '', user = '', host: typedHost = '', port = '', path: typedPath = '' } = match.groups ?? {}
  const hostStart = match.index + match[0].length - typedPath.length - port.length - typedHost.length
  const host = hostOf(typedHost)
  if (!host) return null

  const hostEnd = hostStart + host.length
  const path = host.length < typedHost.length ? '' : withoutPunctuation(typedPath)
  const start = scheme || user ? match.index : hostStart
  const found = (type: IndicatorType, value: string, end: number): Candidate => ({
    type,
    value,
    start,
    end,
    host: host.value,
    isDefanged: isMarked(start, end),
    isLive: !isMarked(hostStart, hostEnd),
  })
  const end = hostEnd + port.length + path.length
  if (user && !scheme)
    return host.type === 'domain' ? found('email', `${user.toLowerCase()}@${host.value}`, hostEnd) : null
  const isRange = /^\/\d{1,3}$/.test(path) && Number(path.slice(1)) <= (host.type === 'ipv4' ? 32 : 128)
  if (!scheme && !port && host.type !== 'domain' && isRange) {
    return found(host.type, host.value + (path === (host.type === 'ipv4' ? '/32' : '/128') ? '' : path), end)
  }
  // After a bare host, these are a port, a protocol, the next host of a list, or the sentence's.
  const hasPath = /^\/(?!$|\d{1,5}$|tcp\b|udp\b|\d+(\.\d+){3}$)/i.test(path)
  if (scheme ? portSchemes.test(scheme) : !hasPath) return found(host.type, host.value, hostEnd)

  const authority = (user && `${user}@`) + (host.type === 'ipv6' ? `[${host.value}]` : host.value) + port
  return found('url', (scheme && `${scheme.toLowerCase()}://`) + authority + path, end)
}

/** "a-b" is one value if it is a whole block, such as a /24, and otherwise its two ends. */
function withRestOfRange(first: Candidate, text: string, isMarked: Refanged['isMarked']): Candidate[] {
  const [rest = '', whole, lastPart] = rangeEnd.exec(text.slice(first.end, first.end + 24)) ?? []
  const value = whole ?? first.value.replace(/\d+$/, lastPart ?? '')
  if (![first.value, value].every(ipaddr.IPv4.isValidFourPartDecimal)) return [first]
  const [from = 0, to = 0] = [first.value, value].map((address) =>
    Buffer.from(ipaddr.parse(address).toByteArray()).readUInt32BE(),
  )
  if (to <= from) return [first]

  const end = first.end + rest.length
  const start = end - (whole ?? lastPart ?? '').length
  const isDefanged = isMarked(first.start, end)
  const isLive = whole !== undefined && !isMarked(start, end)
  const bits = Math.log2(to - from + 1)
  if (Number.isInteger(bits) && from % 2 ** bits === 0) {
    return [{ ...first, value: `${first.value}/${32 - bits}`, end, isDefanged }]
  }
  return [first, { type: 'ipv4', value, host: value, start, end, isDefanged, isLive }]
}

/** `length` is how much of the typed host it is. */
function hostOf(typed: string): { type: IndicatorType; value: string; length: number } | null {
  if (typed.includes(':')) {
    const address = typed.replace(/^\[|\]$|(?<!:):$/g, '')
    if (!/^(\w{4}:|::\w)/.test(address) || !ipaddr.IPv6.isValid(address)) return null
    const length = typed.startsWith('[') ? typed.length : address.length
    return { type: 'ipv6', value: ipaddr.IPv6.parse(address).toRFC5952String(), length }
  }
  // It may be the first of a range, or have a word hyphened on.
  const [address] = /^\d+(?:\.\d+){3}(?=$|-[\d.]+$|-[a-z]+$)/.exec(typed) ?? []
  if (address) {
    return ipaddr.IPv4.isValidFourPartDecimal(address) ? { type: 'ipv4', value: address, length: address.length } : null
  }
  if (/\.\d[^.]*$|\..$|^-/.test(typed)) return null
  const domain = typed.replace(/(?<=\.(?!xn--)[a-z]+)-[a-z-]+$/i, '')
  const value = domainToASCII(domain)
  return value && value.length <= 253 ? { type: 'domain', value, length: domain.length } : null
}

/** A path ends before a note mark, the next value of a list, the sentence's punctuation, and a bracket that it did not open. */
function withoutPunctuation(path: string): string {
  const own = path.replace(/[,;](?=\w{3,5}:\/\/).*|\[\d+\][.,;:)]*$/, '')
  const open: string[] = []
  let end = 0
  for (; end < own.length; end++) {
    const closer = ')]}'['([{'.indexOf(own.charAt(end))]
    if (closer) open.push(closer)
    else if (')]}'.includes(own.charAt(end)) && open.pop() !== own.charAt(end)) break
  }
  while (end > 0 && ".,;:!?'*(".includes(own.charAt(end - 1))) end--
  return own.slice(0, end)
}

/** A narrow column or a PDF breaks a hash into pieces, which are joined again where their lengths add up. */
function hashesIn(text: string, label: string): Candidate[] {
  return matchesIn(text, hexRuns).flatMap(({ 0: run, index }) => {
    if (run.length < 32 || /^0x/i.test(run)) return []
    const named = `${label} ${text.slice(Math.max(0, index - 40), index)}`
    const isSha256 = /sha.?256/i.test(named) && !/md5/i.test(named)
    const pieces = matchesIn(run, /[\da-f]+/gi)
    const hashes: Candidate[] = []
    for (let first = 0; first < pieces.length; first++) {
      const lengths = pieces.slice(first, first + 8).map(([piece]) => piece.length)
      const own = lengths[0] ?? 0
      const wanted = hashTypes[own] && !isSha256 ? [own] : [64, 40, 32]
      const count = wanted.map((length) => countAddingUpTo(lengths, length)).find(Boolean) ?? 0
      const parts = pieces.slice(first, first + count)
      const value = parts.map(([piece]) => piece.toLowerCase()).join('')
      const [type, head, last] = [hashTypes[value.length], parts[0], parts.at(-1)]
      if (!type || !head || !last || own < 8 || !/[a-f]/.test(value)) continue
      hashes.push({ type, value, start: index + head.index, end: index + last.index + last[0].length })
      first += count - 1
    }
    return hashes
  })
}

/** 0 if no number of the first lengths does. */
function countAddingUpTo(lengths: number[], total: number): number {
  let sum = 0
  for (const [at, length] of lengths.entries()) {
    sum += length
    if (sum === total) return at + 1
  }
  return 0
}
