import type { Config } from '../../config.ts'
import { areRelated } from './dkim.ts'
import { ok, type Verdict, warning } from './finding.ts'
import { domainOf } from './settings.ts'

/** DMARC passes a reply only if its From shares a domain with the envelope's sender or with the signature. */
export function checkReplyFrom({ replyFrom, mailFrom, dkim }: Config): Verdict[] {
  if (!replyFrom) return []
  const domain = domainOf(replyFrom.address)
  const vouchers = [domainOf(mailFrom.address), ...(dkim ? [dkim.domainName.toLowerCase()] : [])]
  if (vouchers.some((voucher) => areRelated(domain, voucher))) return [ok(`Replies come from ${replyFrom.address}.`)]
  return [
    warning(
      `Replies come from ${domain}, but are sent through ${domainOf(mailFrom.address)}, so they may fail DMARC.`,
      `Have the relay sign mail for ${domain}, or set CIPHER_REPLY_FROM to an address at the sender's domain.`,
    ),
  ]
}
