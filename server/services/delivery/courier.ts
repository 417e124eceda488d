import type { Context } from '../../context.ts'
import { causeOf } from '../../errors.ts'
import { encodeMessage, type Personalise } from '../../mail/encode.ts'
import type { Outcome, Transport } from '../../mail/transport.ts'
import type { ClaimedMail } from './claim.ts'
import { mailNameOf } from './mail-name.ts'

/** Never rejects: every failure is an outcome. */
export type Courier = (mail: ClaimedMail) => Promise<Outcome>

const maxEncodedMessages = 10

/** Turns a claimed row into a message and hands it over. Each message is encoded once, however many get it. */
export function createCourier(context: Context, transport: Transport): Courier {
  const { db, config, clock } = context
  const encoded = new Map<number, Promise<Personalise>>()

  function personaliser(messageId: number): Promise<Personalise> {
    const known = encoded.get(messageId)
    if (known) return known
    if (encoded.size >= maxEncodedMessages) encoded.clear()
    const stored = db.selectFrom('messages').selectAll().where('id', '=', messageId).executeTakeFirstOrThrow()
    const loading = stored.then((message) => encodeMessage(config, message))
    encoded.set(messageId, loading)
    return loading
  }

  return async ({ id, message_id, recipient, token }) => {
    const name = mailNameOf(context, id)
    try {
      const personalise = await personaliser(message_id)
      const content = await personalise({ address: recipient, token, mailName: name, time: clock.now() })
      return await transport.send({ name, from: config.mailFrom.address, to: recipient, content })
    } catch (error) {
      encoded.delete(message_id)
      return { kind: 'relay_blocked', detail: `The message could not be put together: ${causeOf(error)}` }
    }
  }
}
