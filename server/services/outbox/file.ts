import type { Context } from '../../context.ts'
import { outboxFile } from '../../mail/outbox.ts'
import { mailNameOf } from '../queue/mail-name.ts'

/** Where a mail lies if it was written to the outbox. */
export function outboxFileOf(context: Context, mailId: number): string {
  return outboxFile(context.config.outboxDir, mailNameOf(context, mailId))
}
