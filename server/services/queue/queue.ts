import { day } from '../../../client/shared/durations.ts'
import type { Route } from '../../../db/tables/mail.ts'
import type { Row } from '../../../db/tables.ts'
import type { Config } from '../../config.ts'
import type { Context } from '../../context.ts'
import type { Message } from '../../mail/message.ts'
import { transact } from '../../transact.ts'

/** How long a recipient whose server says "later" is tried again. */
export const retryWindow = day

export interface SingleMail {
  kind: Exclude<Row<'mails'>['kind'], 'campaign'>
  message: Message
  /** Each gets a copy of their own, and sees no other. */
  recipients: string[]
  /** Also gets the first recipient's mail, still addressed to them. */
  blindCopyTo?: string
  /** For mail that is useless after a time. Any other waits for the relay however long that takes. */
  giveUpAt?: number
}

/** A public site without a relay queues for the relay that it will have. */
export function routeOf(config: Config): Route {
  return config.transport === 'outbox' ? 'outbox' : 'relay'
}

export async function storeMessage({ db }: Context, message: Message): Promise<number> {
  const { id } = await db.insertInto('messages').values(message).returning('id').executeTakeFirstOrThrow()
  return id
}

/** Queues mail that is no campaign, and so goes first. Returns the ids of its rows, in the recipients' order. */
export function queueMail(context: Context, mail: SingleMail): Promise<number[]> {
  const { kind, message, recipients, blindCopyTo, giveUpAt } = mail
  const copies = blindCopyTo ? [{ recipient: blindCopyTo, blind_copy_of: recipients[0] }] : []
  return transact(context, async (context) => {
    const shared = {
      kind,
      message_id: await storeMessage(context, message),
      route: routeOf(context.config),
      due_at: context.clock.now(),
      give_up_at: giveUpAt ?? null,
    }
    const rows = await context.db
      .insertInto('mails')
      .values([...recipients.map((recipient) => ({ recipient })), ...copies].map((row) => ({ ...shared, ...row })))
      .returning('id')
      .execute()
    return rows.map(({ id }) => id).sort((a, b) => a - b)
  })
}
