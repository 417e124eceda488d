import { mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { deserialize, serialize } from 'node:v8'
import { giveToOwnerOf, moveIntoPlace } from '../../../../db/files.ts'
import type { Context } from '../../../context.ts'
import { refusal } from '../../../documents/refusals.ts'
import { formatOf } from '../../../documents/word/format.ts'
import { findLibreOffice } from '../../../documents/word/libreoffice.ts'
import { CipherError, causeOf } from '../../../errors.ts'
import { sha256 } from '../../../tokens.ts'
import { type ReadBriefing, readBriefing } from '../read.ts'
import { readingsFolder } from './stale-readings.ts'

// Cron polls every few minutes, and reading the week's files is most of what a poll costs. So what the reader made of
// each is kept for the next poll. No decision is kept: layouts, flags, lists and checks apply anew each time.
// It is kept outside the database, so that a draft or a stray document reaches no backup.

type Outcome = { document: ReadBriefing } | Pick<CipherError, 'code' | 'message'>
type Outcomes = Map<string, Outcome>

export interface FolderReader {
  read(content: Uint8Array): Promise<ReadBriefing>
  /** Keeps what this poll read, and forgets every other file. */
  remember(): Promise<void>
}

/** On a machine that is less busy, the same file may pass. */
const passingFaults = [refusal('tooSlow').message, refusal('tooComplex').message]

export async function openFolderReader(context: Context, folder: string): Promise<FolderReader> {
  const file = join(readingsFolder(context.config), sha256(folder))
  const reader = await describeReader(context)
  const earlier = await load(file)
  const current: Outcomes = new Map()

  return {
    async read(content) {
      const key = sha256(reader + sha256(content))
      const outcome = current.get(key) ?? earlier.get(key) ?? (await readAfresh(context, content))
      current.set(key, outcome)
      if ('document' in outcome) return outcome.document
      throw new CipherError(outcome.code, outcome.message)
    },
    async remember() {
      if (current.size === earlier.size && [...current.keys()].every((key) => earlier.has(key))) return
      await save(context, file, current).catch((error: unknown) =>
        context.logger.warn(
          `The next run will read the files again, since ${file} cannot be written: ${causeOf(error)}.`,
        ),
      )
    },
  }
}

/** All that a reading depends on besides the file. The worker's script names the rest of its code by hash. */
async function describeReader({ config, installation }: Context): Promise<string> {
  return JSON.stringify([sha256(await readFile(installation.documentWorker)), config.dateOrder, findLibreOffice()])
}

/** Returns a refusal only if it is worth keeping. A time-out, or a conversion by LibreOffice, may go better next time. */
async function readAfresh(context: Context, content: Uint8Array): Promise<Outcome> {
  const isDocx = formatOf(content) === 'docx'
  try {
    return { document: await readBriefing(context, content) }
  } catch (error) {
    if (!isDocx || !(error instanceof CipherError) || passingFaults.includes(error.message)) throw error
    return { code: error.code, message: error.message }
  }
}

/** One that is missing or damaged only costs the time to read the files. */
function load(file: string): Promise<Outcomes> {
  return readFile(file)
    .then((bytes): Outcomes => new Map(deserialize(bytes)))
    .catch(() => new Map())
}

async function save({ config }: Context, file: string, outcomes: Outcomes): Promise<void> {
  const partial = `${file}.${process.pid}.partial`
  try {
    if (await mkdir(dirname(file), { recursive: true, mode: 0o700 })) giveToOwnerOf(config.dataDir, dirname(file))
    await writeFile(partial, serialize(outcomes), { mode: 0o600 })
    giveToOwnerOf(config.dataDir, partial)
    await moveIntoPlace(partial, file)
  } finally {
    await rm(partial, { force: true })
  }
}
