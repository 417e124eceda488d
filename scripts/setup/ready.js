import { ensureBuild } from './build.js'
import { ensurePackages, ensureSqlite } from './install.js'

/**
 * Takes a clone from any state to one that runs.
 * @returns {void}
 */
export function ensureReady() {
  ensurePackages()
  ensureSqlite()
  ensureBuild()
}
