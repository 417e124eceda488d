import type { Context } from '../../context.ts'
import { outboxFile } from '../../mail/outbox.ts'
import { keyedToken } from '../../tokens.ts'

const namePattern = /(?<!\d)(\d{1,15})\.([\da-f]{20})(?:-(\d{1,4}))?/g

/** One sending of a mail. */
interface NamedMail {
  id: number
  resend: number
}

/**
 * How a mail is known outside. The keyed half cannot be forged, so a report that quotes it has seen the mail.
 * A resend is numbered, so that the first bounce, read again, is not taken for a second.
 */
export function mailNameOf(context: Context, id: number, resend = 0): string {
  return `${id}.${keyOf(context, id)}${resend > 0 ? `-${resend}` : ''}`
}

/** The first of our mails that the text names. */
export function mailNamedIn(context: Context, text: string): NamedMail | null {
  for (const [, id, key, resend = 0] of text.matchAll(namePattern)) {
    if (key === keyOf(context, Number(id))) return { id: Number(id), resend: Number(resend) }
  }
  return null
}

/** Where a mail lies if it was written to the outbox. */
export function outboxFileOf(context: Context, mailId: number): string {
  return outboxFile(context.config.outboxDir, mailNameOf(context, mailId))
}

function keyOf({ secret }: Context, id: number): string {
  return keyedToken(secret, 'mail', String(id)).slice(0, 20)
}
