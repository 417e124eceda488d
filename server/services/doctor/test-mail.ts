import { company } from '../../../client/content/company.ts'
import type { TestMail } from '../../../client/shared/admin/settings.ts'
import { hour } from '../../../client/shared/durations.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { noticeMail } from '../../mail/templates/notice.tsx'
import { transact } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import { requireTestAddresses } from '../campaigns/send-test.ts'
import { readLease } from '../queue/lease.ts'
import { queueMail } from '../queue/queue.ts'

/** Tries the mail settings by the way that all mail takes. Returns the mail's id. */
export function sendTestMail(context: Context, actor: string, address: string): Promise<number> {
  const { config, clock } = context
  const recipients = requireTestAddresses([address])
  if (config.transport === 'none') throw new CipherError('conflict', 'There is no relay to try. Set CIPHER_SMTP_URL.')
  const message = noticeMail(config, {
    subject: `Test mail from ${company.name}`,
    text: `${actor} sent this from the back office to try the mail settings. There is nothing more to do.`,
  })
  return transact(context, async (context) => {
    await recordAudit(context, actor, 'mail.test', {})
    const [id] = await queueMail(context, { kind: 'test', message, recipients, giveUpAt: clock.now() + hour })
    if (id === undefined) throw new Error('The test mail was not queued.')
    return id
  })
}

export async function followTestMail(context: Context, id: number): Promise<TestMail> {
  const mail = await context.db
    .selectFrom('mails')
    .select(['status', 'detail'])
    .where('id', '=', id)
    .where('kind', '=', 'test')
    .executeTakeFirst()
  if (!mail) throw new CipherError('not_found', 'There is no such test mail.')
  const { status, detail } = mail
  if (status === 'sent') return { status, problem: null }
  // A fault of the whole relay, such as a bad login, is noted on the sender and not on any one mail.
  const isOpen = status === 'waiting' || status === 'sending'
  return { status, problem: (isOpen && (await readLease(context)).trouble) || detail }
}
