import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { megabyte } from '../../client/shared/limits.ts'

export type Settings = Record<string, string>

export interface Finished {
  seconds: number
  peakMiB: number
  stdout: string
}

export interface RunningServer {
  url: string
  pid: number
  stop(): Promise<void>
}

// npm runs scripts from the project's root.
export const cipherBin = resolve('dist/node/cipher.js')

export async function inTemporaryFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'cipher-bench-'))
  try {
    return await work(folder)
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

/** A process's resident memory, now and at its highest. It needs Linux. */
export function memoryOf(pid: number): { nowMiB: number; peakMiB: number } {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8')
  const field = (name: string): number =>
    (Number(new RegExp(`${name}:\\s*(\\d+)`).exec(status)?.[1] ?? 0) * 1024) / megabyte
  return { nowMiB: field('VmRSS'), peakMiB: field('VmHWM') }
}

/** Runs Node to its end, timed from the outside so that start-up counts. */
export async function runNode(args: string[], env: Settings = {}): Promise<Finished> {
  const startedAt = performance.now()
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'pipe'] })
  let peakMiB = 0
  const sampler = setInterval(() => {
    if (child.pid && child.exitCode === null) peakMiB = Math.max(peakMiB, memoryOf(child.pid).peakMiB)
  }, 50)
  const [stdout, stderr] = await Promise.all([child.stdout.toArray(), child.stderr.toArray(), once(child, 'exit')])
  clearInterval(sampler)
  if (child.exitCode !== 0) throw new Error(`${args.join(' ')} failed: ${stderr.join('')}${stdout.join('')}`)
  return { seconds: (performance.now() - startedAt) / 1000, peakMiB, stdout: stdout.join('') }
}

export function runCipher(args: string[], env: Settings = {}): Promise<Finished> {
  return runNode([cipherBin, ...args], env)
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

/** A real `cipher serve`. `env` needs CIPHER_DATA_DIR. */
export async function startServer(env: Settings): Promise<RunningServer> {
  const port = env.CIPHER_PORT ?? String(await freePort())
  const url = `http://127.0.0.1:${port}`
  const child = spawn(process.execPath, [cipherBin, 'serve'], {
    env: { ...env, CIPHER_PORT: port },
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  await Promise.race([once(child.stdout, 'data'), once(child, 'exit')])
  await (await fetch(`${url}/healthz`)).arrayBuffer()
  return {
    url,
    pid: child.pid ?? 0,
    stop: () => stopProcess(child),
  }
}

export async function stopProcess(child: ChildProcess): Promise<void> {
  if (child.exitCode === null && child.kill()) await once(child, 'exit')
}

export function percentile(samples: number[], rank: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil((rank / 100) * samples.length) - 1] ?? Number.NaN
}
