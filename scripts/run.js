// Runs the `main` of a TypeScript script, which Node 20 cannot load by itself.
import { resolve } from 'node:path'
import { root } from './setup/project.js'
import { ensureReady } from './setup/ready.js'

ensureReady({ withTools: true })
const [script = '', ...args] = process.argv.slice(2)
const { createRunnableDevEnvironment, resolveConfig } = await import('vite')
// Vite's runnerImport closes its runner at once, which breaks every import() that the script makes later.
const config = await resolveConfig(
  {
    root,
    configFile: false,
    envDir: false,
    environments: { script: { consumer: 'server', resolve: { external: true }, dev: { moduleRunnerTransform: true } } },
  },
  'serve',
)
const environment = createRunnableDevEnvironment('script', config, { hot: false, runnerOptions: { hmr: false } })
await environment.init()
try {
  /** @type {{ main: (args: string[]) => Promise<void> }} */
  const { main } = await environment.runner.import(resolve(root, script))
  await main(args)
} finally {
  await environment.close()
}
