import { isIPv6 } from 'node:net'

/** What a limit "per IP address" counts by. One household or server has a whole IPv6 /64, so that is one address. */
export function networkOf(ipAddress: string): string {
  const [address = ''] = ipAddress.replace(/^::ffff:(?=\d+\.)/i, '').split('%')
  if (!isIPv6(address)) return address
  const [head = [], tail = []] = new URL(`http://[${address}]`).hostname
    .slice(1, -1)
    .split('::')
    .map((half) => half.split(':').filter(Boolean))
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail]
  return `${groups.slice(0, 4).join(':')}::/64`
}
