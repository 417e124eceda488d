import type { Context } from '../../context.ts'
import { outboxFile } from '../../mail/outbox.ts'
import { keyedToken } from '../../tokens.ts'

const namePattern = /(?<!\d)(\d{1,15})\.[\da-f]{20}/g

/** How a mail is known outside. The keyed half cannot be forged, so a report that quotes it has seen the mail. */
export function mailNameOf({ secret }: Context, id: number): string {
  return `${id}.${keyedToken(secret, 'mail', String(id)).slice(0, 20)}`
}

/** The first of our mails that the text names. */
export function mailIdIn(context: Context, text: string): number | null {
  for (const [name, id] of text.matchAll(namePattern)) {
    if (name === mailNameOf(context, Number(id))) return Number(id)
  }
  return null
}

/** Where a mail lies if it was written to the outbox. */
export function outboxFileOf(context: Context, mailId: number): string {
  return outboxFile(context.config.outboxDir, mailNameOf(context, mailId))
}
