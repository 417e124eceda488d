import { z } from 'zod'
import { second } from '../../../client/shared/durations.ts'
import { readMeta, writeMeta } from '../../../db/meta.ts'
import type { Db } from '../../../db/tables.ts'
import { isPublicUrl } from '../../config.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { hasDied, thisProcess } from '../../processes.ts'

export const serverRecordInterval = 5 * second
const recordLifetime = 3 * serverRecordInterval

const serverRecord = z.object({
  baseUrl: z.string(),
  transport: z.enum(['relay', 'outbox', 'none']),
  tracking: z.boolean().default(true),
  requireApproval: z.boolean().default(false),
  host: z.string(),
  pid: z.number(),
  runningUntil: z.number(),
})
type ServerRecord = z.infer<typeof serverRecord>

const transportWords = { relay: 'a relay', outbox: 'no relay', none: 'no relay' }

/** The database handles whose latest record is waiting to be stored, or has failed. */
const unrecordedHandles = new WeakSet<Db>()

export async function recordServer({ db, config, clock }: Context, state: 'running' | 'stopped'): Promise<void> {
  const { baseUrl, transport, tracking, requireApproval } = config
  const runningUntil = state === 'running' ? clock.now() + recordLifetime : 0
  const value = JSON.stringify({
    baseUrl,
    transport,
    tracking,
    requireApproval,
    ...thisProcess,
    runningUntil,
  } satisfies ServerRecord)
  unrecordedHandles.add(db)
  await writeMeta(db, 'server', value)
  unrecordedHandles.delete(db)
}

/** Whether this process is a server that cannot store its record, and the last one that it stored has run out. */
export async function isFailingToRecord(context: Context): Promise<boolean> {
  return unrecordedHandles.has(context.db) && !(await findServer(context))?.isRunning
}

/** The server that last ran on this database, if one has. */
export async function findServer({ db, clock }: Context): Promise<(ServerRecord & { isRunning: boolean }) | null> {
  const stored = await readMeta(db, 'server')
  if (!stored) return null
  const server = serverRecord.parse(JSON.parse(stored))
  return { ...server, isRunning: server.runningUntil > clock.now() && !hasDied(server) }
}

/** Cron lacks the server's environment. Its mail must not land in the outbox, or carry links to localhost, unnoticed. */
export async function requireServersSettings(context: Context): Promise<void> {
  const server = await findServer(context)
  if (!server) return
  const { config } = context
  const { isRunning } = server

  const refuse = (setting: string, theirs: string, ours: string): never => {
    const subject = isRunning ? 'The running server has' : 'The server last ran with'
    throw new CipherError(
      'bad_setting',
      `${subject} ${theirs}, but this command has ${ours}. Set ${setting} in ${config.settingsFile}, which both read.`,
    )
  }
  const hadRelay = server.transport === 'relay'
  if (hadRelay !== (config.transport === 'relay') && (isRunning || hadRelay)) {
    refuse('CIPHER_SMTP_URL', transportWords[server.transport], transportWords[config.transport])
  }
  const lacksPublicUrl = isPublicUrl(server.baseUrl) && !isPublicUrl(config.baseUrl)
  if (server.baseUrl !== config.baseUrl && (isRunning || lacksPublicUrl)) {
    refuse('CIPHER_BASE_URL', `the base URL ${server.baseUrl}`, config.baseUrl)
  }
  if (server.requireApproval && !config.requireApproval) {
    refuse('CIPHER_REQUIRE_APPROVAL', 'approval required', 'it off')
  }
  // The server would do the sending, and track readers whom this command was told to leave alone.
  if (isRunning && server.tracking && !config.tracking) refuse('CIPHER_TRACKING', 'tracking on', 'it off')
}
