import { plural } from '../../client/shared/plural.ts'
import { decideHeldMail, listHeldMail } from '../../server/services/queue/held-mail.ts'
import type { Invocation } from '../invocation.ts'
import { table } from '../output.ts'

interface Options {
  release?: boolean
  discard?: boolean
}

export async function heldMail(
  { actor, print, withContext }: Invocation,
  { release, discard }: Options,
): Promise<void> {
  if (release || discard) {
    const held = await withContext((context) => decideHeldMail(context, actor, release ? 'release' : 'discard'))
    const mails = plural(held.length, 'mail')
    return print(held, release ? `Released ${mails} for the server to send.` : `Discarded ${mails}.`)
  }
  const held = await withContext(listHeldMail)
  const rows = held.map(({ kind, recipient, subject }) => [kind, recipient, subject])
  const advice = 'These may have gone out after the backup was made. Add --release to send them, or --discard.'
  print(held, held.length > 0 ? `${table([['KIND', 'TO', 'SUBJECT'], ...rows])}\n\n${advice}` : 'No mail is held.')
}
