// The set-up scripts are JavaScript, typed through JSDoc, because they run before anything is installed.
import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('../..', import.meta.url))

/**
 * Runs a set-up step with its output on standard error, which leaves standard output to the command that follows.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {boolean} whether it succeeded
 */
export function runStep(command, args, env = {}) {
  const { status } = spawnSync(command, args, { cwd: root, env: { ...process.env, ...env }, stdio: ['ignore', 2, 2] })
  return status === 0
}

/**
 * @param {string} reason
 * @returns {never}
 */
export function giveUp(reason) {
  console.error(reason)
  process.exit(1)
}
