import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { giveUp, root, runStep } from './project.js'

const programNames = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']

/** @returns {Promise<string | undefined>} */
async function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const onPath = programNames.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  if (onPath) return onPath
  const { chromium } = await import('playwright-core')
  return [chromium.executablePath()].find(existsSync)
}

/** @returns {boolean} */
function installDebianChromium() {
  const quietly = { DEBIAN_FRONTEND: 'noninteractive' }
  return (
    process.getuid?.() === 0 &&
    runStep('apt-get', ['update', '-qq'], quietly) &&
    runStep('apt-get', ['install', '-y', '-qq', 'chromium'], quietly)
  )
}

/** @returns {Promise<string>} the path of a Chromium, installed first if there was none */
export async function ensureChromium() {
  const chosen = process.env.CIPHER_CHROMIUM
  if (chosen) return existsSync(chosen) ? chosen : giveUp(`CIPHER_CHROMIUM names ${chosen}, which does not exist.`)

  const found = await findChromium()
  if (found) return found

  console.error('Installing Chromium for the browser tests…')
  if (!installDebianChromium()) {
    runStep(process.execPath, [join(root, 'node_modules/playwright-core/cli.js'), 'install', 'chromium'])
  }
  return (
    (await findChromium()) ??
    giveUp('The browser tests need Chromium, and it could not be installed. Put it on PATH, or set CIPHER_CHROMIUM.')
  )
}
