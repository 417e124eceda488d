import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { installedIn } from '../../server/installation.ts'

export const root = fileURLToPath(new URL('../..', import.meta.url))
export const installation = installedIn(join(root, 'dist'))

const folders = []
// At exit and not in a teardown, so that no server is still writing to one.
process.on('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true })
})

export function temporaryFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'cipher-test-')))
  return folders.at(-1)
}

export function fixture(path) {
  return join(root, 'test/fixtures', path)
}
