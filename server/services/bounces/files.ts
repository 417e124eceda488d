import { constants, createReadStream } from 'node:fs'
import { access, readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { CipherError, causeOf, systemCode } from '../../errors.ts'
import { bytesWorthReading } from './read/read.ts'

export interface MessageFile {
  path: string
  /** Found in a folder, which may hold other things too, and whose files a mail program may move at any time. */
  isFound: boolean
}

const startOfMessage = /^\ufeff?\s{0,10}(From |[\w-]+:)/
// The look-behind spares a returned mail that has kept its own "From " line.
const mboxSeparator =
  /\n\r?\n(?=From \S+ +(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun) )(?<!\/rfc822(?:[^\n]*\n[\w \t]){0,4}[^\n]*\n\r?\n)/
const longestSeparator = 512

/** Every file at or under the paths. All are checked first, so that a mistyped one changes nothing. */
export async function listMessageFiles(paths: string[]): Promise<MessageFile[]> {
  const lists: MessageFile[][] = []
  for (const path of paths) {
    try {
      await access(path, constants.R_OK)
      lists.push((await stat(path)).isDirectory() ? await filesUnder(path) : [{ path, isFound: false }])
    } catch (error) {
      throw new CipherError('bad_file', `Cannot read ${path}: ${causeOf(error)}.`)
    }
  }
  return lists.flat()
}

async function filesUnder(folder: string): Promise<MessageFile[]> {
  const entries = (await readdir(folder, { withFileTypes: true })).sort((a, b) => (a.name < b.name ? -1 : 1))
  const isMaildir = entries.some((entry) => entry.isDirectory() && ['cur', 'new'].includes(entry.name))
  const lists: MessageFile[][] = []
  for (const entry of entries) {
    // A Maildir's tmp holds messages that are still being written.
    if (entry.name.startsWith('.') || (isMaildir && entry.name === 'tmp')) continue
    const path = join(folder, entry.name)
    const target = entry.isSymbolicLink() ? await stat(path).catch(() => null) : entry
    if (entry.isDirectory()) lists.push(await filesUnder(path))
    else if (target?.isFile()) lists.push([{ path, isFound: true }])
  }
  return lists.flat()
}

export async function* messagesInFile({ path, isFound }: MessageFile): AsyncGenerator<Buffer> {
  try {
    for await (const message of messagesIn(createReadStream(path))) {
      if (isFound && !startOfMessage.test(message.toString('utf8', 0, 200))) return
      yield message
    }
  } catch (error) {
    if (isFound && systemCode(error) === 'ENOENT') return
    throw new CipherError('failed', `Cannot read ${path}: ${causeOf(error)}.`)
  }
}

/** The start of the one message in a stream, or of each in an mbox. It reads to the end, as a mail server expects. */
export async function* messagesIn(stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  // Latin-1 keeps every byte as it is.
  const bytesOf = (text: string): Buffer => Buffer.from(text.slice(0, bytesWorthReading), 'latin1')
  let pending = ''
  for await (const chunk of stream) {
    pending += chunk.toString('latin1')
    const messages = pending.startsWith('From ') ? pending.split(mboxSeparator) : [pending]
    pending = messages.pop() ?? ''
    yield* messages.map(bytesOf)
    // The end is kept, since a separator may lie across two chunks.
    if (pending.length > bytesWorthReading + longestSeparator) {
      pending = pending.slice(0, bytesWorthReading) + pending.slice(-longestSeparator)
    }
  }
  yield bytesOf(pending)
}
