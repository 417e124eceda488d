export const indicatorTypes = ['ipv4', 'ipv6', 'domain', 'url', 'email', 'md5', 'sha1', 'sha256', 'cve'] as const
export type IndicatorType = (typeof indicatorTypes)[number]

export const indicatorLabels: Record<IndicatorType, string> = {
  ipv4: 'IPv4',
  ipv6: 'IPv6',
  domain: 'Domain',
  url: 'URL',
  email: 'Email',
  md5: 'MD5',
  sha1: 'SHA-1',
  sha256: 'SHA-256',
  cve: 'CVE',
}

export interface Indicator {
  type: IndicatorType
  value: string
}

/** As a briefing keeps it. The value and the words around it are defanged. */
export interface FoundIndicator extends Indicator {
  context: string
  /** The analyst did not defang it. */
  was_live?: true
}

/** Something that looks like an indicator and is not taken for one. */
export interface LeftOut {
  value: string
  reason: string
  context: string
}

export const indicatorFiles = ['indicators.csv', 'stix.json'] as const
export type IndicatorFile = (typeof indicatorFiles)[number]

export const indicatorFileLabels: Record<IndicatorFile, string> = { 'indicators.csv': 'CSV', 'stix.json': 'STIX 2.1' }

export const rollingCsvDays = 30

/** "https://bad.example/a.js" becomes "hxxps://bad[.]example/a.js". A hash or a CVE id stays as it is. */
export function defang(value: string): string {
  // The first host, and any other that a redirect carries in its query.
  return value
    .replace(/(?:^(?:\w+:\/\/)?|:\/\/)[^/?#]+|%2F%2F[\w.-]+/gi, (host) =>
      host.replace(/:.*:/.test(host.replace('://', '')) ? /\.|:(?!\/)/g : /\./g, '[$&]'),
    )
    .replace(/^http(?=s?:)/, 'hxxp')
    .replace(/^ftp:/, 'fxp:')
}

/** Undoes `defang`, for a file or the clipboard. */
export function refang(value: string): string {
  return value
    .replace(/\[([.:])\]/g, '$1')
    .replace(/^hxxp(?=s?:)/, 'http')
    .replace(/^fxp:/, 'ftp:')
}

interface Ticked {
  indicators?: FoundIndicator[]
  unticked?: string[]
}

/** Those that readers get. */
export function tickedIndicators({ indicators = [], unticked }: Ticked): FoundIndicator[] {
  const hidden = new Set(unticked)
  return indicators.filter(({ value }) => !hidden.has(value))
}
