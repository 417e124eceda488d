import { type SelectQueryBuilder, sql } from 'kysely'
import type { OutboxEntry, OutboxPage } from '../../../client/shared/admin/outbox.ts'
import type { Tables } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { recipientOfMail } from '../queue/recipient.ts'

const pageSize = 20

type Mails = SelectQueryBuilder<Tables, 'mails', object>

/** Newest first. The queue is asked and not the folder, which a rehearsed campaign fills with a file for each reader. */
export async function listOutbox(
  context: Context,
  { page, search }: { page: number; search: string },
): Promise<OutboxPage> {
  const mails = writtenMails(context).where(sql`instr(lower(${recipientOfMail}), lower(${search}))`, '>', 0)
  const { count } = await mails.select((eb) => eb.fn.countAll<number>().as('count')).executeTakeFirstOrThrow()
  const messages = await readEntries(
    mails
      .orderBy('mails.id', 'desc')
      .limit(pageSize)
      .offset((page - 1) * pageSize),
  )
  return { messages, total_count: count, page_size: pageSize, folder: context.config.outboxDir }
}

export async function requireOutboxEntry(context: Context, id: number): Promise<OutboxEntry> {
  const [entry] = await readEntries(writtenMails(context).where('mails.id', '=', id))
  if (!entry) throw new CipherError('not_found', 'There is no such message in the outbox.')
  return entry
}

function writtenMails({ db }: Context): Mails {
  // Spelled out, since SQLite uses a partial index only for literal values.
  return db.selectFrom('mails').where(sql<boolean>`route = 'outbox' and status = 'sent' and not is_erased`)
}

async function readEntries(mails: Mails): Promise<OutboxEntry[]> {
  const rows = await mails
    .innerJoin('messages', 'messages.id', 'message_id')
    .select(['mails.id', 'kind', recipientOfMail.as('recipient'), 'subject', 'finished_at', 'due_at'])
    .execute()
  return rows.map(({ finished_at, due_at, ...entry }) => ({
    ...entry,
    written_at: new Date(finished_at ?? due_at).toISOString(),
  }))
}
