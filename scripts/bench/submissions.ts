import { setTimeout } from 'node:timers/promises'
import { dayIn } from '../../client/shared/dates.ts'
import { day } from '../../client/shared/durations.ts'
import { type AdminCall, logInAsAdmin } from './admin-calls.ts'
import { atMost, memoryAdded, timeCall } from './admin-figures.ts'
import { contactFormDuring } from './contact-probe.ts'
import type { Figure } from './figure.ts'
import { inTemporaryFolder, runCipher, startServer } from './harness.ts'

const rows = 100_000
const path = '/admin/submissions'
const monthAgo = dayIn('UTC', Date.now() - 30 * day)

const lists: [name: string, query: string, goalMilliseconds: number][] = [
  ['A page with its counts', '', 50],
  ['The last page, by address', `sort_by=email&page=${rows / 20}`, 50],
  ['One status in the last month', `status=read&date_from=${monthAgo}`, 50],
  ['Search for one address', 'search=visitor54321@example.org', 50],
  ['Search for a word in every seventh row', 'search=ransomware', 50],
  ['Search for a word in every row', 'search=example', 100],
  ['Search for two letters that no row has', 'search=zq', 50],
  ['Search for the commonest letter', 'search=e', 100],
  ['Search for two letters that most rows have', 'search=we', 100],
]

export function benchSubmissions(): Promise<Figure[]> {
  return inTemporaryFolder(async (folder) => {
    const env = { CIPHER_DATA_DIR: folder, CIPHER_TRUST_PROXY: '127.0.0.1' }
    await runCipher(['seed', '--subscribers', String(rows), '--submissions', String(rows)], env)
    const server = await startServer(env)
    try {
      const call = await logInAsAdmin(server.url, env)
      // First, before other calls have made the server's heap and caches grow.
      const figures = [
        atMost('Export, memory added', await memoryAdded(server, () => call(`${path}/export`)), 50, 'MiB'),
      ]
      for (const [name, query, goal] of lists) figures.push(await timeCall(call, name, `${path}?${query}`, goal))
      figures.push(await timeCall(call, 'Analytics for a year', '/admin/insights?days=364', 250))
      return [...figures, await contactFormDuring(server.url, 'a slow export', () => downloadSlowly(call))]
    } finally {
      await server.stop()
    }
  })
}

/** Takes a little at a time for some seconds, so that the server is left waiting in mid-export, and then hangs up. */
async function downloadSlowly(call: AdminCall): Promise<void> {
  const reader = (await call(`${path}/export`)).body?.getReader()
  for (let reads = 0; reads < 50; reads++) await Promise.all([reader?.read(), setTimeout(100)])
  await reader?.cancel()
}
