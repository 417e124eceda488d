import { type RelayName, relayTitles } from '../../../client/shared/relays.ts'
import { relayProfiles } from '../../mail/relays.ts'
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

/** RFC 7208 has a receiver give up after this many terms that ask DNS, counted through every include. */
const mostLookUps = 10
const askingTerm = /^[+?~-]?(include:|exists:|redirect=|(a|mx|ptr)($|[:/]))/

/** Only the relay knows which addresses it sends from, so this checks the record's form and not whom it allows. */
export async function checkSpf(domain: MailDomain, relay: RelayName): Promise<Verdict> {
  const { name } = domain
  const [record, another] = await recordsAt(domain, name)
  const { hasOwnReturnPath } = relayProfiles[relay]
  const notNeeded = ok(`${relayTitles[relay]} sends under its own return path, so ${name} need not name it for SPF.`)
  const advice = `Publish one TXT record at ${name}, such as "v=spf1 include:YOUR-RELAY ~all". The relay names its include.`
  // A void record then harms only the firm's other mail.
  const broken = (message: string, mend: string): Verdict => (hasOwnReturnPath ? warning : problem)(message, mend)
  if (!record) return hasOwnReturnPath ? notNeeded : problem(`${name} has no SPF record.`, advice)
  if (another) return broken(`${name} has more than one SPF record, which voids them all.`, advice)

  const terms = termsOf(record)
  const invalid = terms.find((term) => !validTerm.test(term))
  if (invalid) return broken(`"${record}" is void, since "${invalid}" is not a term of SPF.`, advice)

  const ending = terms.find(isAll)
  if (ending === 'all' || ending === '+all') return problem(`"${record}" lets anyone send as ${name}.`, advice)
  if (!terms.some((term) => /^\+?(include:|ip[46]:|exists:|redirect=|(a|mx|ptr)\b)/.test(term))) {
    return hasOwnReturnPath ? notNeeded : problem(`"${record}" lets nobody send as ${name}.`, advice)
  }
  const fault = await followTerms(domain, terms)
  if (fault)
    return broken(`"${record}" is void, since ${fault}.`, 'Remove the includes of services that you no longer use.')

  const isClosed = ending ? ending !== '?all' : terms.some((term) => term.startsWith('redirect='))
  if (!isClosed) return warning(`"${record}" says nothing of other senders.`, 'End it with ~all or -all.')
  return ok(`${name} has "${record}".`)
}

/** Goes through every include as a receiver would, and returns what would make it give up. A loop runs into the limit. */
async function followTerms(domain: MailDomain, terms: string[]): Promise<string | null> {
  const asking = termsThatAsk(terms)
  // The list grows as it is walked.
  for (const term of asking) {
    if (asking.length > mostLookUps) return `it needs more than ${mostLookUps} DNS look-ups`
    // A name with a macro (%) depends on the mail.
    const [, target] = /(?:include:|redirect=)([^%]+?)\.?$/.exec(term) ?? []
    if (!target) continue
    const [record, another] = await recordsAt(domain, target)
    if (!record || another) return `${target} has ${record ? 'more than one' : 'no'} SPF record`
    asking.push(...termsThatAsk(termsOf(record)))
  }
  return null
}

/** Nothing after `all` is read, and neither is a redirect in a record that has one. */
function termsThatAsk(terms: string[]): string[] {
  const end = terms.findIndex(isAll)
  const read = end < 0 ? terms : terms.slice(0, end).filter((term) => !term.startsWith('redirect='))
  return read.filter((term) => askingTerm.test(term))
}

async function recordsAt({ lookUp }: MailDomain, host: string): Promise<string[]> {
  return (await lookUp(host)).filter((text) => /^v=spf1( |$)/i.test(text))
}

function termsOf(record: string): string[] {
  return record.toLowerCase().trim().split(/ +/).slice(1)
}

function isAll(term: string): boolean {
  return /^[+?~-]?all$/.test(term)
}
