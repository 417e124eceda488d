import autocannon from 'autocannon'
import { startBareServer } from './bare-server.ts'
import type { Figure } from './figure.ts'
import { inTemporaryFolder, memoryOf, percentile, type RunningServer, startServer, stopProcess } from './harness.ts'
import { lighthouseScores } from './lighthouse.ts'
import { requestRate } from './request-rate.ts'

const asABrowser = { 'accept-encoding': 'gzip, deflate, br' }
const connections = 50
const distinctUrls = 20_000

export function benchPages(): Promise<Figure[]> {
  return inTemporaryFolder(async (folder) => {
    const server = await startServer({ CIPHER_DATA_DIR: folder })
    try {
      await (await fetch(server.url)).arrayBuffer()
      return [
        memoryUnder('Server memory, idle', server, 130),
        await homeScript(server),
        await homeThroughput(server),
        memoryUnder('Server memory, after load', server, 220),
        await crawledMemory(server),
        ...(await lighthouseScores(server.url)),
      ]
    } finally {
      await server.stop()
    }
  })
}

function memoryUnder(name: string, { pid }: RunningServer, limit: number): Figure {
  const value = memoryOf(pid).nowMiB
  return { name, value, unit: 'MiB', goal: `under ${limit} MiB`, met: value < limit }
}

async function homeScript({ url }: RunningServer): Promise<Figure> {
  const html = await (await fetch(url)).text()
  let value = 0
  for (const path of html.match(/\/assets\/[^"]+\.js/g) ?? []) {
    const { headers } = await fetch(url + path, { method: 'HEAD', headers: { 'accept-encoding': 'gzip' } })
    value += Number(headers.get('content-length')) / 1000
  }
  return { name: 'JavaScript on the home page, gzipped', value, unit: 'KB', goal: 'at most 125 KB', met: value <= 125 }
}

async function homeThroughput({ url }: RunningServer): Promise<Figure> {
  const bare = await startBareServer(url, asABrowser)
  const rateOf = (url: string): Promise<number> => requestRate(url, { headers: asABrowser, connections, seconds: 0.5 })
  try {
    const ours: number[] = []
    const theirs: number[] = []
    // In turns, so that whatever else the machine is doing slows both.
    for (let round = 0; round < 25; round++) {
      ours.push(await rateOf(url))
      theirs.push(await rateOf(bare.url))
    }
    const value = percentile(ours, 50)
    const baseline = { name: 'bare node:http, the same bytes', value: percentile(theirs, 50) }
    return {
      name: 'Home page',
      value,
      unit: 'requests/s',
      baseline,
      goal: '0.7× or more',
      met: value >= 0.7 * baseline.value,
    }
  } finally {
    await stopProcess(bare.child)
  }
}

/** The first crawl lets the heap find its working size. Whatever the second adds to that is being kept. */
async function crawledMemory({ url, pid }: RunningServer): Promise<Figure> {
  const kinds = ['/missing-', '/blog/missing-', '/?utm_source=', '/blog?topic=', '/subscription-management/']
  let count = 0
  const setupRequest = (request: autocannon.Request): autocannon.Request => {
    count += 1
    return { ...request, path: `${kinds[count % kinds.length]}${count}` }
  }
  const crawl = async (amount: number): Promise<number> => {
    await autocannon({ url, amount, connections: 10, headers: asABrowser, requests: [{ setupRequest }] })
    return memoryOf(pid).nowMiB
  }
  const baseline = { name: 'before them', value: await crawl(distinctUrls / 4) }
  const value = await crawl(distinctUrls)
  const met = value < Math.min(220, baseline.value * 1.1)
  return {
    name: 'Server memory, after 20,000 distinct URLs',
    value,
    unit: 'MiB',
    baseline,
    goal: 'within 10% of it, and under 220 MiB',
    met,
  }
}
