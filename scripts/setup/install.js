import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { giveUp, root, runStep } from './project.js'

/** @returns {boolean} whether every package in the lockfile is there, in its locked version */
function isInstalled() {
  /** @type {{ packages: Record<string, { version: string, optional?: boolean }> }} */
  const lockfile = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'))
  return Object.entries(lockfile.packages).every(([folder, locked]) => {
    if (folder === '' || locked.optional) return true
    const manifest = join(root, folder, 'package.json')
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === locked.version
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
 * @returns {void}
 */
export function ensurePackages() {
  if (isInstalled()) return
  console.error('Installing packages…')
  // The flags undo what a surrounding `npm install --global` or NODE_ENV=production would pass down.
  const flags = ['--global=false', `--prefix=${root}`, '--include=dev', '--ignore-scripts', '--dry-run=false']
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
