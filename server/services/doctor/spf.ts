import type { MailDomain } from './dns.ts'
import { ok, problem, type Verdict, warning } from './finding.ts'

const domainForm = String.raw`\S*(\.[a-z][a-z\d-]*\.?|\})`
/** The terms of RFC 7208, in outline. A receiver gives up on a record that holds anything else. */
const termForms = [
  '[+?~-]?all',
  `[+?~-]?(include|exists):${domainForm}`,
  String.raw`[+?~-]?(a|mx|ptr)(:${domainForm})?(/\d+)?(//\d+)?`,
  String.raw`[+?~-]?ip4:\d+(\.\d+){3}(/\d+)?`,
  String.raw`[+?~-]?ip6:[\da-f:.]+(/\d+)?`,
  String.raw`[a-z][\w.-]*=\S*`,
]
const validTerm = new RegExp(`^(${termForms.join('|')})$`, 'i')

/** Only the relay knows which addresses it sends from, so this checks the record's form and not whom it allows. */
export async function checkSpf({ name, lookUp }: MailDomain): Promise<Verdict> {
  const [record, another] = (await lookUp(name)).filter((text) => /^v=spf1( |$)/i.test(text))
  const advice = `Publish one TXT record at ${name}, such as "v=spf1 include:YOUR-RELAY ~all". The relay names its include.`
  if (!record) return problem(`${name} has no SPF record.`, advice)
  if (another) return problem(`${name} has more than one SPF record, which voids them all.`, advice)

  const terms = record.toLowerCase().trim().split(/ +/).slice(1)
  const invalid = terms.find((term) => !validTerm.test(term))
  if (invalid) return problem(`"${record}" is void, since "${invalid}" is not a term of SPF.`, advice)

  const ending = terms.find((term) => /^[+?~-]?all$/.test(term))
  if (ending === 'all' || ending === '+all') return problem(`"${record}" lets anyone send as ${name}.`, advice)
  if (!terms.some((term) => /^\+?(include:|ip[46]:|exists:|redirect=|(a|mx|ptr)\b)/.test(term))) {
    return problem(`"${record}" lets nobody send as ${name}.`, advice)
  }
  const isClosed = ending ? ending !== '?all' : terms.some((term) => term.startsWith('redirect='))
  if (!isClosed) return warning(`"${record}" says nothing of other senders.`, 'End it with ~all or -all.')
  return ok(`${name} has "${record}".`)
}
