import { readFileSync, renameSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Test } from 'tap'
import { Temporal } from 'temporal-polyfill'
import { ann } from './admin.ts'
import { freePort, runCipher, startServer } from './cli.ts'
import { startDns } from './dns.ts'
import { root, temporaryFolder } from './folders.ts'
import { catalogueJson, gateway } from './kev.ts'
import { startRelay } from './relay.ts'

const timeZone = 'America/Toronto'

/** The arguments of the manual's cron line that has these words. */
function cronLine(words: RegExp): string[] {
  const pages = ['operating/deployment.md', 'writing/digest.md'].map((page) => readFileSync(join(root, 'docs', page)))
  const commands = [...pages.join().matchAll(/ cipher \/usr\/local\/bin\/cipher (.*) >> /g)].map(([, args]) => args)
  const command = commands.find((args) => words.test(args))
  if (!command) throw new Error(`The manual has no cron line with ${words}`)
  return command.split(' ')
}

/** An installation as the manual sets it up, with an admin, a relay, and a clock that all its processes share. */
export async function deploy(t: Test, chosen: Record<string, string>) {
  const [dataDir, dropFolder, backups, tools] = [1, 2, 3, 4].map(() => temporaryFolder())
  const [clock, catalogue] = [join(tools, 'clock'), join(tools, 'kev.json')]
  const [relay, dns, port] = [await startRelay(t), await startDns(t), await freePort()]
  const settings = Object.entries({ ...relay.env, ...dns.env, CIPHER_TIME_ZONE: timeZone, ...chosen })
  writeFileSync(join(dataDir, 'cipher.env'), settings.map((pair) => `${pair.join('=')}\n`).join(''), { mode: 0o600 })
  writeFileSync(catalogue, catalogueJson([gateway], '2027-03-05'))
  writeFileSync(clock, '0')

  const shift = `--import=${new URL('shifted-clock.js', import.meta.url)}`
  const env = { CIPHER_PORT: port, NODE_OPTIONS: shift, SHIFTED_CLOCK: clock }
  const cipher = (args: string[], input = '') => runCipher(args, { dataDir, env, input })
  const cron = (words: RegExp, places: Record<string, string> = {}) => {
    const here = { '/srv/briefings': dropFolder, '/var/backups/cipher': backups, ...places }
    const args = cronLine(words).map((word) => here[word] ?? word)
    // Left to itself, it would fetch the catalogue from CISA.
    return cipher(args[0] === 'kev' ? [...args, catalogue] : args)
  }
  let now = Date.now()

  return {
    dataDir,
    dropFolder,
    backups,
    relay,
    cipher,
    cron,
    serve: () => startServer(t, { dataDir, env }),

    setClock(localTime: string): void {
      now = Temporal.PlainDateTime.from(localTime).toZonedDateTime(timeZone).epochMilliseconds
      writeFileSync(`${clock}.next`, String(now - Date.now()))
      renameSync(`${clock}.next`, clock)
    },

    /** Saves a file as if a few minutes ago. */
    drop(path: string, content: Uint8Array): void {
      writeFileSync(path, content)
      utimesSync(path, new Date(now - 180_000), new Date(now - 180_000))
    },

    /** Logs in, and makes one call of the back office. */
    async asAnn(path: string, body: object = {}) {
      const cookies: string[] = []
      async function call(path: string, body?: object) {
        const headers = { cookie: cookies.join('; '), 'content-type': 'application/json', connection: 'close' }
        const request = { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) }
        const answer = await fetch(`http://127.0.0.1:${port}${path}`, request)
        cookies.push(...answer.headers.getSetCookie().map((cookie) => cookie.replace(/;.*/, '')))
        return answer.json()
      }
      await call('/api/admin/login', { ...ann, ...(await call('/api/csrf-token')) })
      return call(path, body)
    },
  }
}
