import type { SubscriberStatus } from '../../../../db/tables/subscribers.ts'
import { bareWord, flagIn, isBlank } from './cells.ts'
import type { Column, Columns } from './columns.ts'

/** What a row says about being mailed, and the cell that says it. */
interface RowStatus {
  status: SubscriberStatus
  column: Column | null
}

/** The kinds of column that can hold an opt-out. */
export const optOutRoles = ['status', 'consent', 'hints', 'unsubscribed', 'bounced', 'complained'] as const

/** Where a row, a file or the database disagree, the later one here wins. */
const byWeight: SubscriberStatus[] = ['active', 'pending', 'bounced', 'unsubscribed', 'complained']

const words: Record<SubscriberStatus, string> = {
  // From "regular" on, these are Buttondown's. Its "churned" and "paused" are about payment.
  active:
    'active subscribed subscriber confirmed enabled optedin optin verified free paid comped cold actif abonne aktiv ' +
    'regular premium gifted trialed unpaid churning churned pastdue paused',
  pending:
    'pending unconfirmed unactivated unverified validating needsattention needsapproval nonsubscribed ' +
    'notsubscribed neversubscribed transactional upcoming awaitingconfirmation',
  unsubscribed:
    'unsubscribed unsubscribe unsub inactive disabled blocklisted blacklisted blocked cancelled canceled removed ' +
    'deleted archived optedout optout suppressed spammy inactif desabonne inaktiv abgemeldet',
  bounced: 'bounced bounce hardbounce hardbounced cleaned invalid undeliverable',
  complained: 'complained complaint spam junk',
}
const statusByWord = new Map(
  byWeight.flatMap((status) => words[status].split(' ').map((word) => [word, status] as const)),
)

export function statusCalled(text: string): SubscriberStatus | undefined {
  return statusByWord.get(bareWord(text))
}

export function outweighs(status: SubscriberStatus, other: SubscriberStatus): boolean {
  return byWeight.indexOf(status) > byWeight.indexOf(other)
}

export function hasLeft(status: SubscriberStatus): status is Exclude<SubscriberStatus, 'active' | 'pending'> {
  return outweighs(status, 'pending')
}

/** A cell that cannot be understood is returned as `unclear`, since guessing could mail someone who said no. */
export function statusOfRow(columns: Columns, cells: string[]): RowStatus | { unclear: Column } {
  let rowStatus: RowStatus = { status: 'active', column: null }
  let unclear: Column | undefined
  for (const role of optOutRoles) {
    for (const column of columns[role]) {
      const status = read(role, column, cells[column.index] ?? '')
      if (!status) unclear ??= column
      else if (outweighs(status, rowStatus.status)) rowStatus = { status, column }
    }
  }
  return unclear && !hasLeft(rowStatus.status) ? { unclear } : rowStatus
}

function read(role: (typeof optOutRoles)[number], { name }: Column, cell: string): SubscriberStatus | undefined {
  // An empty box is no consent, except that Ghost leaves its own empty for a yes.
  if (isBlank(cell)) return role === 'consent' && bareWord(name) !== 'subscribedtoemails' ? 'pending' : 'active'
  const flag = flagIn(cell)
  if (role === 'hints') {
    const isRefusal = flag === false && !/(status|state|type)$/.test(bareWord(name))
    return isRefusal ? 'unsubscribed' : (statusCalled(cell) ?? 'active')
  }
  if (role !== 'status' && role !== 'consent') return flag === false ? 'active' : role
  if (flag !== null) return flag ? 'active' : 'unsubscribed'
  // beehiiv's "paused" means that mail is paused, where Buttondown's is about payment.
  if (bareWord(name) === 'status' && /^paused$/i.test(cell)) return 'pending'
  const isDate = role === 'consent' && /\d{4}|\d[-/.]\d/.test(cell)
  return isDate ? 'active' : statusCalled(cell)
}
