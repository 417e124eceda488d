import ipaddr from 'ipaddr.js'

/** What a limit "per IP address" counts by. One household or server has a whole IPv6 /64, so that is one address. */
export function networkOf(ipAddress: string): string {
  const [text = ''] = ipAddress.split('%')
  if (!ipaddr.IPv6.isValid(text)) return text
  const address = ipaddr.IPv6.parse(text)
  if (address.isIPv4MappedAddress()) return address.toIPv4Address().toString()
  const prefix = address.toNormalizedString().split(':', 4).join(':')
  return `${prefix}::/64`
}
