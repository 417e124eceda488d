import { Resolver } from 'node:dns/promises'
import { second } from '../../../client/shared/durations.ts'
import type { Config } from '../../config.ts'
import { systemCode } from '../../errors.ts'
import { skipped, type Verdict, warning } from './finding.ts'
import { domainOf, isExampleDomain } from './settings.ts'

/** The domain that mail is from, and a way to read TXT records. */
export interface MailDomain {
  name: string
  lookUp(host: string): Promise<string[]>
}

/** A resolver that does not answer says nothing about the records, so it is not reported as their absence. */
export function askingDns(check: (domain: MailDomain) => Promise<Verdict>): (config: Config) => Promise<Verdict[]> {
  return async ({ relay, mailFrom, dnsServer }) => {
    const name = domainOf(mailFrom.address)
    if (!relay || isExampleDomain(name)) {
      return [skipped('No mail is sent from a real domain yet.', 'Set CIPHER_SMTP_URL and CIPHER_MAIL_FROM first.')]
    }
    const resolver = new Resolver({ timeout: 2 * second, tries: 2 })
    if (dnsServer) resolver.setServers([dnsServer])
    try {
      return [await check({ name, lookUp: (host) => lookUp(resolver, host) })]
    } catch (error) {
      if (!systemCode(error)) throw error
      const advice = 'Try again, or name another resolver in CIPHER_DNS_SERVER.'
      return [warning(`DNS gave no answer about ${name} (${systemCode(error)}).`, advice)]
    }
  }
}

/** The `name=value; …` form that DKIM and DMARC records share. */
export function tagsOf(record: string): Map<string, string> {
  const tags = record.replace(/\s/g, '').matchAll(/(\w+)=([^;]*)/g)
  return new Map([...tags].map(([, name = '', value = '']) => [name.toLowerCase(), value]))
}

async function lookUp(resolver: Resolver, host: string): Promise<string[]> {
  try {
    // A long record comes in pieces of 255 bytes.
    return (await resolver.resolveTxt(host)).map((pieces) => pieces.join(''))
  } catch (error) {
    if (systemCode(error) === 'ENOTFOUND' || systemCode(error) === 'ENODATA') return []
    throw error
  }
}
