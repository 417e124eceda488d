import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { giveUp, root, runStep } from './project.js'

const sourceFolders = ['cli', 'client', 'db', 'scripts/vite', 'server']
const buildSettings = ['package.json', 'package-lock.json', 'tsconfig.json', 'vite.config.ts']
const stampFile = join(root, 'dist', 'sources.sha256')

/** @returns {string} a hash of contents, since a checkout or a copy makes file times meaningless */
function hashSources() {
  const sources = sourceFolders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  )
  const hash = createHash('sha256')
  for (const file of [...buildSettings, ...sources].sort()) {
    if (statSync(join(root, file)).isFile()) hash.update(file).update(readFileSync(join(root, file)))
  }
  return hash.digest('hex')
}

/** @returns {void} */
export function build() {
  const sources = hashSources()
  rmSync(stampFile, { force: true })
  console.error('Building…')
  const vite = join(root, 'node_modules/vite/bin/vite.js')
  // Under any other NODE_ENV the bundle would hold React's development build.
  if (!runStep(process.execPath, [vite, 'build', '--logLevel', 'warn'], { NODE_ENV: 'production' })) {
    giveUp('The build failed: see the messages above.')
  }
  writeFileSync(stampFile, sources)
}

/** @returns {void} */
export function ensureBuild() {
  const built = ['node/cipher.js', 'server/server.js', 'client/.vite/manifest.json']
  const outputs = [stampFile, ...built.map((file) => join(root, 'dist', file))]
  if (!outputs.every(existsSync) || readFileSync(stampFile, 'utf8') !== hashSources()) build()
}
