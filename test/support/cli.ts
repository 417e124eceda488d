import { spawn } from 'node:child_process'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { root, temporaryFolder } from './folders.ts'
import { until } from './until.ts'

export const cipherBin = join(root, 'dist/node/cipher.js')

/** Starts a program in an empty environment, as cron does. That also keeps tap's loaders out of it. */
export function startProcess(command, { env = {}, cwd = undefined, input = '' } = {}) {
  const settings = Object.entries(env).map(([name, value]) => `${name}=${value}`)
  const child = spawn('/usr/bin/env', ['-i', ...settings, ...command], { cwd })
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text
    })
  }
  child.stdin.on('error', () => undefined).end(input)
  const finished = new Promise((resolve) => {
    child.on('close', (code, signal) => resolve({ code, signal, ...output, json: () => JSON.parse(output.stdout) }))
  })
  return { child, output, finished }
}

export function startCipher(args, { dataDir = undefined, ...options } = {}) {
  return startProcess([process.execPath, cipherBin, ...args, ...(dataDir ? ['--data-dir', dataDir] : [])], options)
}

export function runCipher(args, options = {}) {
  return startCipher(args, options).finished
}

export async function freePort() {
  const server = createServer()
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  const { port } = server.address()
  await new Promise((resolve) => server.close(resolve))
  return port
}

/** A real `cipher serve`. Its `cipher` runs a command with the same data folder and settings. */
export async function startServer(t, { env: chosen = {}, dataDir = temporaryFolder() } = {}) {
  const env = { CIPHER_PORT: await freePort(), ...chosen }
  const { child, output, finished } = startCipher(['serve'], { env, dataDir })
  const stop = () => {
    child.kill('SIGTERM')
    return finished
  }
  t.teardown(stop)
  await until(() => output.stdout.includes('running at') || child.exitCode !== null)
  if (child.exitCode !== null) throw new Error(`The server did not start: ${output.stderr}`)
  const cipher = (args, options = {}) => runCipher(args, { env, dataDir, ...options })
  return { url: `http://localhost:${env.CIPHER_PORT}`, env, dataDir, child, output, finished, stop, cipher }
}
