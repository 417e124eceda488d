import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Figure } from './figure.ts'
import { cipherBin, freePort, inTemporaryFolder, percentile, runCipher, runNode, stopProcess } from './harness.ts'

const runs = 21

const emptyFastify = `
  import fastify from 'fastify'
  await fastify().get('/', async () => 'Hello').listen({ host: '127.0.0.1', port: process.env.CIPHER_PORT })
  console.log('Listening')`

export async function benchStartUp(): Promise<Figure[]> {
  return [await timeHelp(), await inTemporaryFolder(timeServer)]
}

async function timeServer(dataDir: string): Promise<Figure> {
  const bare: number[] = []
  const ours: number[] = []
  for (let run = 0; run < runs; run++) {
    bare.push(await timeToFirstPage(['--input-type=module', '-e', emptyFastify]))
    ours.push(await timeToFirstPage([cipherBin, 'serve', '--data-dir', dataDir]))
  }
  const baseline = { name: 'an empty Fastify server', value: percentile(bare, 50) }
  const value = percentile(ours, 50)
  return {
    name: 'Server start to first page',
    value,
    unit: 'ms',
    baseline,
    goal: '3× or less',
    met: value <= 3 * baseline.value,
  }
}

async function timeToFirstPage(args: string[]): Promise<number> {
  const port = await freePort()
  const startedAt = performance.now()
  const child = spawn(process.execPath, args, {
    env: { CIPHER_PORT: String(port) },
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  try {
    await Promise.race([once(child.stdout, 'data'), once(child, 'exit')])
    await (await fetch(`http://127.0.0.1:${port}/`)).arrayBuffer()
    return performance.now() - startedAt
  } finally {
    await stopProcess(child)
  }
}

async function timeHelp(): Promise<Figure> {
  const bare: number[] = []
  const help: number[] = []
  for (let run = 0; run < runs; run++) {
    bare.push((await runNode(['-e', ''])).seconds * 1000)
    help.push((await runCipher(['--help'])).seconds * 1000)
  }
  const baseline = { name: 'bare Node', value: percentile(bare, 50) }
  const value = percentile(help, 50)
  return { name: '`cipher --help`', value, unit: 'ms', baseline, goal: '3× or less', met: value <= 3 * baseline.value }
}
