import { type MailDomain, tagsOf } from './dns.ts'
import { ok, problem, type Verdict, warning } from './finding.ts'

export async function checkDmarc({ name, lookUp }: MailDomain): Promise<Verdict> {
  // A stricter policy from the first day would send the firm's other mail to junk, if that is not signed yet.
  const advice = (domain: string): string =>
    `Publish one TXT record at _dmarc.${domain}, such as "v=DMARC1; p=none; rua=mailto:postmaster@${domain}".`

  // A subdomain without a record of its own falls under that of a parent.
  for (let domain = name; domain.includes('.'); domain = domain.slice(domain.indexOf('.') + 1)) {
    const [record, another] = (await lookUp(`_dmarc.${domain}`)).filter((text) => /^v *= *DMARC1 *(;|$)/.test(text))
    if (!record) continue
    if (another) return problem(`${domain} has more than one DMARC record, which voids them all.`, advice(domain))

    const tags = tagsOf(record.toLowerCase())
    const policy = (domain !== name && tags.get('sp')) || tags.get('p')
    if (policy === 'quarantine' || policy === 'reject') return judgeShare(domain, record, tags)
    if (policy !== 'none') return problem(`"${record}" names no policy.`, advice(domain))
    return warning(`"${record}" lets forged mail through.`, 'Once your own mail passes, change none to quarantine.')
  }
  return problem(`${name} has no DMARC record.`, advice(name))
}

/** `pct` and `t=y` are for a trial: the mail that they leave out gets the next milder policy. */
function judgeShare(domain: string, record: string, tags: Map<string, string>): Verdict {
  const percent = tags.get('t') === 'y' ? 0 : Number.parseInt(tags.get('pct') ?? '', 10)
  if (Number.isNaN(percent) || percent >= 100) return ok(`${domain} has "${record}".`)
  const tag = tags.get('t') === 'y' ? 't=y' : `pct=${percent}`
  return warning(
    `"${record}" applies its policy to ${percent}% of forged mail.`,
    `Once your own mail passes, remove ${tag}.`,
  )
}
