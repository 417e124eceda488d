// RFC 5321's limits, in octets. Every accepted address is ASCII, so these are characters too.
const maxAddressLength = 254
const maxLocalLength = 64

const localPart = /^[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*$/
const typedDomain = /^[\p{L}\p{M}\p{N}.-]+$/u
const domainLabel = /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/
const topLevelDomain = /^([a-z]{2,}|xn--[a-z\d-]+)$/

/**
 * The address as it is mailed, or null if it is not one: the local part as typed, the domain in lower-case punycode.
 * Quoted local parts, comments and IP literals are legal, but are refused since no real mailbox needs them.
 */
export function normaliseAddress(typed: string): string | null {
  if (typed.length > 4 * maxAddressLength || /[\r\n]/.test(typed)) return null
  const [local = '', domain = '', ...extra] = typed.trim().split('@')
  if (extra.length > 0 || local.length > maxLocalLength || !localPart.test(local)) return null

  const labels = toPunycode(domain).split('.')
  if (labels.length < 2 || !labels.every((label) => domainLabel.test(label))) return null
  if (!topLevelDomain.test(labels.at(-1) ?? '')) return null

  const address = `${local}@${labels.join('.')}`
  return address.length <= maxAddressLength ? address : null
}

/** Addresses with the same key are the same subscriber. */
export function addressKey(address: string): string {
  return address.toLowerCase()
}

function toPunycode(domain: string): string {
  if (!typedDomain.test(domain)) return ''
  try {
    return new URL(`http://${domain}`).hostname
  } catch {
    return ''
  }
}
