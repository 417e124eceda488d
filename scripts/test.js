import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ensureChromium } from './setup/chromium.js'
import { root, runStep } from './setup/project.js'
import { ensureReady } from './setup/ready.js'

ensureReady({ withTools: true })
const chromium = await ensureChromium()
const folder = mkdtempSync(join(tmpdir(), 'cipher-test-'))
// Written by test/support/programs.ts.
const leftOut = join(folder, 'left-out.txt')
const env = { ...process.env, CIPHER_CHROMIUM: chromium, CIPHER_LEFT_OUT_FILE: leftOut }
const tap = join(root, 'node_modules/.bin/tap')
// tap would build itself without the loaders that .taprc turns off, but then use them all the same for that first run.
const builtMark = join(root, 'node_modules/@tapjs/test/.built')
if (!existsSync(builtMark) && runStep(process.execPath, [tap, 'build'])) writeFileSync(builtMark, '')
const { status } = spawnSync(process.execPath, [tap, ...process.argv.slice(2)], { cwd: root, env, stdio: 'inherit' })

if (existsSync(leftOut)) {
  const tests = readFileSync(leftOut, 'utf8').trimEnd().replace(/^/gm, '  ')
  console.error(`\nThese tests were left out, since a program that they need is not installed:\n${tests}`)
}
rmSync(folder, { recursive: true })
process.exitCode = status ?? 1
