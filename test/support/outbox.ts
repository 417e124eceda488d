import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import PostalMime from 'postal-mime'
import { until } from './until.ts'

/** The parsed messages in a data folder's outbox, oldest first. */
export function readOutbox(dataDir) {
  const folder = join(dataDir, 'outbox')
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.eml')) : []
  names.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
  return Promise.all(names.map((name) => PostalMime.parse(readFileSync(join(folder, name)))))
}

/** Waits for the nth message to an address. */
export function outboxMailTo(dataDir, address, nth = 1) {
  return until(async () => (await readOutbox(dataDir)).filter((mail) => mail.to[0].address === address)[nth - 1])
}

/** The first link in a message's text that holds `path`. */
export function linkIn(mail, path) {
  return mail.text.match(/https?:\/\/[^\s\]>)]+/g).find((url) => url.includes(path))
}
