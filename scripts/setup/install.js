import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { giveUp, root, runStep } from './project.js'

/** @typedef {{ version?: string, optional?: boolean, dependencies?: object, devDependencies?: object }} Locked */
/** @typedef {{ withTools?: boolean }} Wanted `withTools` adds the packages of test/package.json. */

/**
 * @param {string} file a lockfile
 * @returns {Record<string, Locked>} by folder; the project itself is ''
 */
function readPackages(file) {
  return JSON.parse(readFileSync(join(root, file), 'utf8')).packages
}

/**
 * @param {Wanted} wanted
 * @returns {boolean} whether the packages are there, in their locked versions
 */
function isInstalled({ withTools }) {
  // npm writes this last, so an interrupted install has none.
  const record = 'node_modules/.package-lock.json'
  if (!existsSync(join(root, record))) return false
  const locked = readPackages('package-lock.json')
  const installed = readPackages(record)
  const direct = { ...locked['']?.dependencies, ...locked['']?.devDependencies }
  return Object.entries(locked).every(([folder, { version, optional }]) => {
    const isNeeded = withTools || folder in installed || folder.replace('node_modules/', '') in direct
    if (folder === '' || !version || optional || !isNeeded) return true
    const manifest = join(root, folder, 'package.json')
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === version
  })
}

/** @returns {boolean} false after an interrupted install, or a change of Node version */
function sqliteLoads() {
  try {
    const Database = createRequire(import.meta.url)('better-sqlite3')
    new Database(':memory:').close()
    return true
  } catch {
    return false
  }
}

/**
 * Installs without running any package's scripts, which would also call our own `prepare` again.
 * @param {Wanted} [wanted]
 * @returns {void}
 */
export function ensurePackages(wanted = {}) {
  if (isInstalled(wanted)) return
  console.error('Installing packages…')
  // The flags undo what a surrounding `npm install --global` or NODE_ENV=production would pass down.
  const flags = ['--global=false', `--prefix=${root}`, '--include=dev', '--ignore-scripts', '--dry-run=false']
  if (!wanted.withTools) flags.push('--workspaces=false')
  // `npm ci` would throw away the compiled SQLite, which takes minutes to make again.
  const command = existsSync(join(root, 'node_modules')) ? ['install', '--no-save'] : ['ci']
  if (!runStep('npm', [...command, ...flags])) giveUp('The packages could not be installed: see the messages above.')
}

/** @returns {void} */
export function ensureSqlite() {
  if (sqliteLoads()) return
  console.error('Setting up SQLite. Where it has to be compiled, this takes about two minutes…')
  if (!runStep('npm', ['rebuild', 'better-sqlite3', '--ignore-scripts=false'])) {
    giveUp('SQLite could not be set up. Without a ready-made binary it needs python3, make and a C++ compiler.')
  }
}
