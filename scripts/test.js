import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { ensureChromium } from './setup/chromium.js'
import { root } from './setup/project.js'
import { ensureReady } from './setup/ready.js'

ensureReady()
const env = { ...process.env, CIPHER_CHROMIUM: await ensureChromium() }
const tap = join(root, 'node_modules/.bin/tap')
const { status } = spawnSync(process.execPath, [tap, ...process.argv.slice(2)], { cwd: root, env, stdio: 'inherit' })
process.exitCode = status ?? 1
