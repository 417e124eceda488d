import type { Cadence } from '../../../client/shared/cadence.ts'
import { hour } from '../../../client/shared/durations.ts'
import { confirmationLifetimeHours } from '../../../client/shared/newsletter.ts'
import type { Context } from '../../context.ts'
import type { Message } from '../../mail/message.ts'
import { randomToken, sha256 } from '../../tokens.ts'
import { queueMail } from '../queue/queue.ts'
import { toStored } from './list-mask.ts'
import type { Subscriber } from './subscriber.ts'

/** Mails a link that joins these lists once it is confirmed. Returns the ids of the mail's rows. */
export async function mailConfirmationLink(
  context: Context,
  { id, email }: Subscriber,
  { lists, cadence, source }: { lists: readonly string[]; cadence?: Cadence | null; source: string },
  render: (token: string) => Message,
): Promise<number[]> {
  const token = randomToken()
  const expiresAt = context.clock.now() + confirmationLifetimeHours * hour
  await context.db
    .insertInto('confirmations')
    .values({
      token_hash: sha256(token),
      subscriber_id: id,
      ...toStored(lists),
      cadence,
      source,
      expires_at: expiresAt,
    })
    .execute()
  return queueMail(context, { kind: 'confirmation', message: render(token), recipients: [email], giveUpAt: expiresAt })
}
