import { bareWord } from './cells.ts'

export interface Column {
  index: number
  /** As the file spells it. */
  name: string
}

/** The columns that an import reads. Where there can be several, the most telling comes first. */
export interface Columns {
  status: Column[]
  /** Say whether mail is wanted. */
  consent: Column[]
  /** May be about something else, as "State" and "Type" often are, so only a plain refusal in them counts. */
  hints: Column[]
  /** Hold a date or a yes for someone who left. */
  unsubscribed: Column[]
  bounced: Column[]
  complained: Column[]
  optedInAt: Column[]
  ipAddress: Column[]
  lists: Column[]
  cadence: Column[]
  source: Column[]
}

/** Each pattern is tried on a name's bare word. */
const patterns: Record<keyof Columns, RegExp[]> = {
  status: [
    /^(e?mail|emailmarketing|marketing|member|contact|subscriber|subscription|list)?(status|statut)$/,
    /^subscribertype$/,
  ],
  // Not Substack's active_subscription, which is about payment.
  consent: [
    /^(is)?(subscribed(toemails|tonewsletter)?|active|(e?mail)?(marketing)?(consent|optin|optedin))$/,
    /^accepts(email)?marketing$/,
  ],
  hints: [
    /^(e?mail|newsletter|marketing|subscriber|subscription|member|contact|permission|consent|optin)*(status|state|type)$/,
    /^(newsletter|emailmarketing|subscribe|subscription|mailinglist)$/,
  ],
  unsubscribed: [
    /^(?!sms|whatsapp)(?!.*(url|link|token|id|count|rate)$).*(unsub|optout|optedout|donot(e?mail|contact)|suppress|(block|black)list)/,
    /^(emaildisabled|(is)?deleted(at)?)$/,
  ],
  bounced: [
    /^(cleantime|cleaned(at)?|(is|hard)?bounced(at|on)?|bouncedate|(email)?hardbouncereason|undeliverabilitydate)$/,
  ],
  complained: [/^(complained(at)?|complaint(date)?|markedasspam)$/],
  optedInAt: [
    /^(confirm(ed|ation)?(at|on|time|date)|timestampopt)$/,
    // beehiiv keeps the date from before a move, as "Subscription Date (Substack)".
    /^subscriptiondate[a-z]+$/,
    /^(optin|optedin|consent|subscribed?|subscription|signup|signedup|joined|join)(at|on|time|date|timestamp)$/,
    /^(date(subscribed|joined|added|created)|subscribed|joined|subscriptioncreatedat|startdate|timestampsignup)$/,
    /^(created(at|on|date)?|creationdate|added(at|on)?|date|timestamp)$/,
  ],
  ipAddress: [/^confirm(ation)?ip$/, /^(optin|signup|subscribe)?ip(address)?$/],
  lists: [/^lists$/],
  cadence: [/^cadence$/],
  source: [/^source$/],
}

const addressNames = [
  /^(e?mail(address)?|emailid|courriel|emailadresse|adresse(e?mail|courriel|electronique)|correo(electronico)?)$/,
  /^(subscriber|member|contact|customer|user|primary|work|your)e?mail(address)?$|^email(address)?(es|s|1|1value)$/,
]

export function findColumns(header: string[]): Columns {
  const found = Object.entries(patterns).map(([role, names]) => [role, matching(header, names)])
  return Object.fromEntries(found) as Columns
}

export function findAddressColumns(header: string[]): Column[] {
  return matching(header, addressNames)
}

export function hasColumns(header: string[], ...bareNames: string[]): boolean {
  return bareNames.every((name) => header.some((cell) => bareWord(cell) === name))
}

function matching(header: string[], names: RegExp[]): Column[] {
  const columns = header.map((name, index) => ({ name, index })).filter(({ name }) => !name.includes('@'))
  return names.flatMap((pattern) => columns.filter(({ name }) => pattern.test(bareWord(name))))
}
