import type { MailDomain } from './dns.ts'
import { ok, problem, type Verdict, warning } from './finding.ts'

/** Only the relay knows which addresses it sends from, so this checks the record's form and not whom it allows. */
export async function checkSpf({ name, lookUp }: MailDomain): Promise<Verdict> {
  const [record, another] = (await lookUp(name)).filter((text) => /^v=spf1( |$)/i.test(text))
  const advice = `Publish one TXT record at ${name}, such as "v=spf1 include:YOUR-RELAY ~all". The relay names its include.`
  if (!record) return problem(`${name} has no SPF record.`, advice)
  if (another) return problem(`${name} has more than one SPF record, which voids them all.`, advice)

  const terms = record.toLowerCase().trim().split(/ +/).slice(1)
  const ending = terms.find((term) => /^[+?~-]?all$/.test(term))
  if (ending === 'all' || ending === '+all') return problem(`"${record}" lets anyone send as ${name}.`, advice)
  if (!terms.some((term) => /^\+?(include:|ip[46]:|exists:|redirect=|(a|mx|ptr)\b)/.test(term))) {
    return problem(`"${record}" lets nobody send as ${name}.`, advice)
  }
  const isClosed = ending ? ending !== '?all' : terms.some((term) => term.startsWith('redirect='))
  if (!isClosed) return warning(`"${record}" says nothing of other senders.`, 'End it with ~all or -all.')
  return ok(`${name} has "${record}".`)
}
