// Runs the `main` of a TypeScript script, which Node 20 cannot load by itself.
import { resolve } from 'node:path'
import { root } from './setup/project.js'
import { ensureReady } from './setup/ready.js'

ensureReady()
const [script = '', ...args] = process.argv.slice(2)
const { runnerImport } = await import('vite')
/** @type {{ module: { main: (args: string[]) => Promise<void> } }} */
const { module } = await runnerImport(resolve(root, script))
await module.main(args)
