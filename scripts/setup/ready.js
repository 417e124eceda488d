import { ensureBuild } from './build.js'
import { ensurePackages, ensureSqlite } from './install.js'

/**
 * Takes a clone from any state to one that runs.
 * @param {import('./install.js').Wanted} [wanted]
 * @returns {void}
 */
export function ensureReady(wanted) {
  ensurePackages(wanted)
  ensureSqlite()
  ensureBuild()
}
