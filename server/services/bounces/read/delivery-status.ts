import type { Finding } from '../report.ts'
import { addressesIn } from './addresses.ts'
import { diagnose } from './diagnosis.ts'
import { type Field, fieldBlocks, fieldValue } from './fields.ts'
import type { Parts } from './parts.ts'
import { accountsIn, mostRecipients } from './passages.ts'

const recipientFields = ['original-recipient', 'final-recipient', 'action', 'status', 'diagnostic-code']

/** RFC 3464, also where its fields have ended up in the text. Null if there are none. */
export function readDeliveryStatus({ status, notice, returned }: Parts): Finding[] | null {
  const groups = recipientGroups(status || notice).filter((fields) => actionOf(fields))
  if (groups.length === 0) return null

  const failed = groups.filter((fields) => /^(fail|expired|undeliverable)/i.test(actionOf(fields)))
  const accountsOf = accountsIn(
    notice,
    groups.flatMap((fields) => addressesOf(fields).slice(0, 1)),
  )
  // A report may name its one recipient by a login or a file, and not by address.
  const [addressee = null] = groups.length === 1 ? addressesIn(fieldValue(returned, 'to')) : []
  return failed.slice(0, mostRecipients).map((fields) => {
    const [email = addressee, forwardedFrom] = addressesOf(fields)
    const said = fieldValue(fields, 'diagnostic-code')?.replace(/^[\w-]+ ?; */, '') ?? ''
    const code = fieldValue(fields, 'status') ?? ''
    const account = said.includes(code) ? said : `${said} (${code})`
    return { email, forwardedFrom, ...diagnose([said ? account : code && `Status ${code}`, ...accountsOf(email)]) }
  })
}

/** Some servers leave the action out. */
function actionOf(fields: Field[]): string {
  return fieldValue(fields, 'action') ?? (fieldValue(fields, 'status')?.startsWith('5') ? 'failed' : '')
}

/** The address that failed, then the one that the mail was sent to if that differs. */
function addressesOf(fields: Field[]): string[] {
  const named = ['final-recipient', 'original-recipient'].map((name) => addressesIn(fieldValue(fields, name)).at(-1))
  return [...new Set(named.filter((address) => address !== undefined))]
}

/** A blank line should part one recipient's fields from the next, but servers both leave it out and add more. */
function recipientGroups(text: string): Field[][] {
  const groups: Field[][] = []
  let group: Field[] = []
  for (const block of fieldBlocks(text)) {
    if (fieldValue(group, 'action') && fieldValue(group, 'status')) group = []
    for (const field of block.filter(({ name }) => recipientFields.includes(name))) {
      if (fieldValue(group, field.name) !== undefined) group = []
      if (group.length === 0) groups.push(group)
      group.push(field)
    }
  }
  return groups.filter((fields) => fields.some(({ name }) => name.endsWith('-recipient')))
}
