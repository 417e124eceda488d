import type { Config } from '../../config.ts'
import type { Context } from '../../context.ts'
import { causeOf } from '../../errors.ts'
import type { Outcome } from '../../mail/relay-answers.ts'
import type { Transport } from '../../mail/transport.ts'
import type { ClaimedMail } from '../queue/claim.ts'
import { mailNameOf } from '../queue/mail-name.ts'
import { trackingTokenOf } from '../tracking/token.ts'
import type { Prepared } from './prepare-message.ts'

/** Never rejects: every failure is an outcome. */
export type SendMail = (mail: ClaimedMail) => Promise<Outcome>

const maxEncodedMessages = 10

/** Turns a claimed row into a message and hands it over. Each message is encoded once, however many get it. */
export function createSendMail(context: Context, transport: Transport): SendMail {
  const { config, clock } = context
  const encoded = new Map<number, Promise<Prepared>>()

  return async (mail) => {
    const { id, message_id, recipient, token } = mail
    const name = mailNameOf(context, id)
    const encoding = encoded.get(message_id) ?? prepare(context, mail)
    if (encoded.size > maxEncodedMessages) encoded.clear()
    encoded.set(message_id, encoding)
    try {
      const trackingToken = trackingTokenOf(context, id)
      const { personalise, isRestricted } = await encoding
      const content = await personalise({
        address: mail.blind_copy_of ?? recipient,
        isPersonal: mail.kind === 'reply',
        token,
        trackingToken,
        mailName: mail.resends > 0 ? mailNameOf(context, id, mail.resends) : name,
        time: clock.now(),
      })
      // The envelope's sender is the same for a reply, so that its bounce comes to the mailbox that is read.
      const outcome = await transport.send({
        name,
        from: config.mailFrom.address,
        to: recipient,
        content,
        isRestricted,
      })
      return mail.kind === 'reply' ? namingReplySender(config, outcome) : outcome
    } catch (error) {
      encoded.delete(message_id)
      return { kind: 'relay_blocked', detail: `The message could not be put together: ${causeOf(error)}` }
    }
  }
}

/** Loaded with the first mail, since a server that is starting has no need of the encoder. */
async function prepare(context: Context, mail: ClaimedMail): Promise<Prepared> {
  return (await import('./prepare-message.ts')).prepareMessage(context, mail)
}

/** A relay may send only for addresses that it has verified, and its refusal rarely says which one it means. */
function namingReplySender({ replyFrom }: Config, { kind, detail }: Outcome): Outcome {
  const maySenderBeWhy = replyFrom && (kind === 'relay_blocked' || kind === 'refused')
  return { kind, detail: maySenderBeWhy ? `${detail} (This reply's sender is set by CIPHER_REPLY_FROM.)` : detail }
}
