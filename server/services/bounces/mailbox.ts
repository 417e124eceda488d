import type { ImapFlow } from 'imapflow'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { dismissAlert, findAlerts, raiseAlert } from '../alerts.ts'
import { actOnReport } from './act.ts'
import { type ImapFolder, imapCauseOf, imapFolderAt } from './imap.ts'

const failuresBeforeAlert = 3
const failingAlert = 'bounce_mailbox_failing'

/** One pass over what is new in the bounce mailbox. The folder is opened read-only, so not even a flag changes. */
export async function pollBounceMailbox(context: Context, stop: AbortSignal): Promise<void> {
  if (!context.config.bounceImapUrl) return
  const folder = imapFolderAt(context.config.bounceImapUrl)
  const { ImapFlow } = await import('imapflow')
  if (stop.aborted) return

  const client = new ImapFlow(folder.connection)
  // The command under way is rejected too, and an event that nobody hears would end the process.
  client.on('error', () => undefined)
  const hangUp = (): void => client.close()
  stop.addEventListener('abort', hangUp)
  try {
    await client.connect()
    await readNewMessages(context, client, folder)
    if ((await findAlerts(context, [failingAlert])).size > 0) await dismissAlert(context, failingAlert)
    await client.logout()
  } catch (error) {
    if (stop.aborted) return
    const problem = `Cannot read the bounce mailbox ${folder.name}: ${imapCauseOf(error)}`
    await countFailure(context, folder, problem)
    throw new CipherError('failed', problem)
  } finally {
    stop.removeEventListener('abort', hangUp)
    hangUp()
  }
}

async function readNewMessages(context: Context, client: ImapFlow, { name, path }: ImapFolder): Promise<void> {
  const { db } = context
  const { bytesWorthReading, readReport } = await import('./read/read.ts')
  const { uidValidity, exists } = await client.mailboxOpen(path, { readOnly: true })
  const stored = await db.selectFrom('bounce_mailboxes').selectAll().where('name', '=', name).executeTakeFirst()
  // A renumbered folder is read again from the start, which is safe since a report only counts once.
  const lastUid = stored?.uid_validity === String(uidValidity) ? stored.last_uid : 0
  const remember = (uid: number): Promise<unknown> =>
    db
      .replaceInto('bounce_mailboxes')
      .values({ name, uid_validity: String(uidValidity), last_uid: uid })
      .execute()

  const found = exists === 0 ? [] : await client.search({ uid: `${lastUid + 1}:*` }, { uid: true })
  if (!Array.isArray(found)) throw new Error('the server did not list its messages')
  // A range that ends in * always includes the newest message, however old that is.
  const uids = found.filter((uid) => uid > lastUid).sort((a, b) => a - b)
  if (uids.length === 0 && stored?.failures) await remember(lastUid)

  for (const uid of uids) {
    const message = await client.fetchOne(String(uid), { source: { maxLength: bytesWorthReading } }, { uid: true })
    if (!client.usable) throw new Error('the connection was lost')
    // Someone may have deleted it since it was listed.
    const source = message ? message.source : undefined
    if (source) await actOnReport(context, await readReport(source))
    await remember(uid)
  }
}

async function countFailure(context: Context, { name }: ImapFolder, problem: string): Promise<void> {
  const { failures } = await context.db
    .insertInto('bounce_mailboxes')
    .values({ name, failures: 1 })
    .onConflict((conflict) => conflict.doUpdateSet((eb) => ({ failures: eb('bounce_mailboxes.failures', '+', 1) })))
    .returning('failures')
    .executeTakeFirstOrThrow()
  if (failures >= failuresBeforeAlert) await raiseAlert(context, failingAlert, `${problem}.`)
}
