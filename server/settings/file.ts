import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { CipherError, causeOf, isDiskFault, systemCode } from '../errors.ts'
import { everySetting } from './declared.ts'

/** Only whole lines are comments, since postal addresses and passwords contain #. */
export function readSettingsFile(path: string): Map<string, string> {
  const settings = new Map<string, string>()
  for (const [index, text] of readLines(path).entries()) {
    const line = text.trim()
    if (line === '' || line.startsWith('#')) continue
    const [, name, value = ''] = /^(?:export\s+)?(\w+)\s*=\s*(.*)$/.exec(line) ?? []
    if (!name) throw new CipherError('bad_setting', `Line ${index + 1} of ${path} is not NAME=value or a comment.`)
    settings.set(name, value.replace(/^(["'])(.*)\1$/, '$2'))
  }
  return settings
}

function readLines(path: string): string[] {
  try {
    return readFileSync(path, 'utf8').split(/\r\n|\r|\n/)
  } catch (error) {
    if (systemCode(error) === 'ENOENT') return []
    throw new CipherError('bad_setting', `Cannot read ${path}: ${causeOf(error)}.`)
  }
}

export function createSettingsFile(path: string): void {
  const entries = everySetting.map(([, { name, example, purpose }]) => `# ${purpose}\n# ${name}=${example}\n`)
  const heading = '# Settings for Cipher. Remove the # before a name to set it. The environment wins over this file.\n'
  try {
    writeFileSync(path, [heading, ...entries].join('\n'), { flag: 'wx', mode: 0o600 })
  } catch (error) {
    // An empty one would never be written again.
    if (isDiskFault(error)) rmSync(path, { force: true })
    if (systemCode(error) !== 'EEXIST') throw error
  }
}
