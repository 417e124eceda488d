import { openAsBlob, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type AdminCall, logInAsAdmin } from './admin-calls.ts'
import { atMost, memoryAdded, timeCall } from './admin-figures.ts'
import { contactFormDuring } from './contact-probe.ts'
import type { Figure } from './figure.ts'
import { inTemporaryFolder, type RunningServer, runCipher, type Settings, startServer } from './harness.ts'
import { clientLists, spreadOverClientLists } from './private-lists.ts'

const rows = 100_000
const path = '/admin/subscribers'

export function benchSubscribers(): Promise<Figure[]> {
  return inTemporaryFolder(async (folder) => {
    const file = join(folder, 'mailchimp.csv')
    writeFileSync(file, mailchimpExport())
    const settings = (name: string): Settings => ({
      CIPHER_DATA_DIR: join(folder, name),
      CIPHER_TRUST_PROXY: '127.0.0.1',
    })
    return [
      ...(await withServer(settings('command'), async (server, call) => {
        const imported = await timeImport(server, 'import', () =>
          runCipher(['subscribers', 'import', file], settings('command')),
        )
        await spreadOverClientLists(settings('command'))
        return [...imported, await measureExport(server, call), ...(await timeLists(call))]
      })),
      ...(await withServer(settings('upload'), (server, call) =>
        timeImport(server, 'upload', () => upload(server, call, file)),
      )),
    ]
  })
}

async function timeLists(call: AdminCall): Promise<Figure[]> {
  const lastPrivatePage = rows / clientLists.length / 25
  return [
    await timeCall(call, 'A page with its counts', path, 50),
    await timeCall(call, 'The last page of one list', `${path}?list=general&status=active&page=${rows / 25}`, 50),
    await timeCall(call, 'The last page of a private list', `${path}?list=client-7&page=${lastPrivatePage}`, 50),
    await timeCall(call, 'Search for one address', `${path}?search=.17@`, 50),
    await timeCall(call, 'Search for a common word', `${path}?search=example`, 100),
    await timeCall(call, `The sizes of ${clientLists.length} private lists`, '/admin/lists', 100),
  ]
}

/** With all of Mailchimp's columns, and in no order, which is the hard case for an index. */
function mailchimpExport(): string {
  const header =
    'Email Address,First Name,Last Name,MEMBER_RATING,OPTIN_TIME,OPTIN_IP,CONFIRM_TIME,CONFIRM_IP,LATITUDE,LONGITUDE,' +
    'GMTOFF,DSTOFF,TIMEZONE,CC,REGION,LAST_CHANGED,LEID,EUID,NOTES,TAGS'
  const row = (n: number): string => {
    const name = ((n * 2_654_435_761) % 2 ** 32).toString(36)
    const consent = `2021-03-${10 + (n % 18)} 11:16:57,192.0.2.${n % 250}`
    return `${name}.${n}@firm${n % 900}.example.com,Zoë,${name},2,${consent},${consent},43.65,-79.38,-5,-4,America/Toronto,CA,ON,2024-01-01 09:00:00,${n},${name},,"""Readers"""`
  }
  return [header, ...Array.from({ length: rows }, (_, n) => row(n))].join('\n')
}

async function withServer(
  env: Settings,
  work: (server: RunningServer, call: AdminCall) => Promise<Figure[]>,
): Promise<Figure[]> {
  const server = await startServer(env)
  try {
    return await work(server, await logInAsAdmin(server.url, env))
  } finally {
    await server.stop()
  }
}

async function timeImport(
  server: RunningServer,
  what: string,
  work: () => Promise<{ peakMiB: number }>,
): Promise<Figure[]> {
  const figures: Figure[] = []
  const name = `${rows.toLocaleString('en-US')}-row ${what}`
  const contact = await contactFormDuring(server.url, `a ${name}`, async () => {
    const startedAt = performance.now()
    const { peakMiB } = await work()
    figures.push(
      atMost(name, (performance.now() - startedAt) / 1000, 20, 's'),
      atMost(`${name}, memory`, peakMiB, 200, 'MiB'),
    )
  })
  return [...figures, contact]
}

/** The memory is what the import adds to the running server. */
async function upload(server: RunningServer, call: AdminCall, file: string): Promise<{ peakMiB: number }> {
  const body = new FormData()
  body.set('file', await openAsBlob(file), 'mailchimp.csv')
  return { peakMiB: await memoryAdded(server, () => call(`${path}/import`, { method: 'POST', body })) }
}

async function measureExport(server: RunningServer, call: AdminCall): Promise<Figure> {
  return atMost('Export, memory added', await memoryAdded(server, () => call(`${path}/export`)), 50, 'MiB')
}
