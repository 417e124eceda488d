import { createPublicKey } from 'node:crypto'
import type { Dkim } from '../../config.ts'
import { type MailDomain, tagsOf } from './dns.ts'
import { ok, problem, skipped, type Verdict, warning } from './finding.ts'

export function checkDkim(domain: MailDomain, dkim: Dkim | null, relaysSelector?: string): Promise<Verdict> {
  return dkim && !relaysSelector ? checkOwnKey(domain, dkim) : checkRelaysKey(domain, relaysSelector)
}

async function checkOwnKey(domain: MailDomain, { domainName, keySelector, privateKey }: Dkim): Promise<Verdict> {
  const host = `${keySelector}._domainkey.${domainName}`
  const encoded = (type: 'spki' | 'pkcs1'): string =>
    createPublicKey(privateKey).export({ type, format: 'der' }).toString('base64')
  const advice = `Publish one TXT record at ${host}: "v=DKIM1; k=rsa; p=${encoded('spki')}"`

  const published = await findKey(domain, host)
  if (!published) return problem(`There is no DKIM key at ${host}.`, advice)
  if (published !== encoded('spki') && published !== encoded('pkcs1')) {
    return problem(`The key at ${host} is not the one that signs the mail.`, advice)
  }
  if (!areRelated(domain.name, domainName.toLowerCase())) {
    const message = `Mail from ${domain.name} is signed for ${domainName}, which DMARC does not count.`
    return warning(message, `Set CIPHER_DKIM_DOMAIN to ${domain.name}, and publish the key there.`)
  }
  return ok(`The key at ${host} is the one that signs the mail.`)
}

async function checkRelaysKey(domain: MailDomain, selector?: string): Promise<Verdict> {
  if (!selector) {
    const advice = 'If it does, check its record with --dkim-selector NAME. If not, set the CIPHER_DKIM_ settings.'
    return skipped('Cipher signs no mail, so the relay must.', advice)
  }
  const host = `${selector}._domainkey.${domain.name}`
  if (await findKey(domain, host)) return ok(`There is a DKIM key at ${host}.`)
  return problem(`There is no DKIM key at ${host}.`, 'Publish the DKIM record that the relay gives you.')
}

async function findKey({ lookUp }: MailDomain, host: string): Promise<string | undefined> {
  return (await lookUp(host)).map((record) => tagsOf(record).get('p')).find(Boolean)
}

export function areRelated(one: string, other: string): boolean {
  return `.${one}`.endsWith(`.${other}`) || `.${other}`.endsWith(`.${one}`)
}
