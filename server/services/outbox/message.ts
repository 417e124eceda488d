import { readFile } from 'node:fs/promises'
import type { OutboxMessage } from '../../../client/shared/admin/outbox.ts'
import type { Context } from '../../context.ts'
import { CipherError, causeOf, systemCode } from '../../errors.ts'
import { outboxFileOf } from '../queue/mail-name.ts'
import { requireOutboxEntry } from './entries.ts'

/** Read from its file, since only that holds the recipient's own links. */
export async function readOutboxMessage(context: Context, id: number): Promise<OutboxMessage> {
  const entry = await requireOutboxEntry(context, id)
  const file = outboxFileOf(context, id)
  const content = await readFile(file).catch((error: unknown) => {
    throw new CipherError(
      systemCode(error) === 'ENOENT' ? 'not_found' : 'failed',
      `Cannot read ${file}: ${causeOf(error)}.`,
    )
  })
  const { default: PostalMime } = await import('postal-mime')
  const { from, text = '', html = '', attachments } = await PostalMime.parse(content, { attachmentEncoding: 'base64' })
  const embedded = new Map(attachments.map((one) => [one.contentId, `data:${one.mimeType};base64,${one.content}`]))
  const shown = html.replace(/(?<= src=")cid:([^"]+)/g, (address, id: string) => embedded.get(`<${id}>`) ?? address)
  return { ...entry, file, from: `${from?.name ?? ''} <${from?.address ?? ''}>`.trim(), text, html: shown }
}
