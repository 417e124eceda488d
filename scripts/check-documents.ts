// Checks folders of Word files against their manifests: node scripts/run.js scripts/check-documents.ts FOLDER...
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { cipherBin } from './bench/harness.ts'
import { differences, type Outcome } from './documents/compare.ts'
import { readManifest } from './documents/manifest.ts'

const badFileExit = 2

export async function main(folders: string[]): Promise<void> {
  if (folders.length === 0) throw new Error('Name a folder of Word files that has an expected.json or a manifest.json.')
  const documents = folders.flatMap((folder) => readManifest(folder).map((expected) => ({ folder, expected })))
  let matched = 0
  for (const { folder, expected } of documents) {
    const path = join(folder, expected.file)
    const faults = differences(expected, outcomeOf(path))
    console.log([`${faults.length > 0 ? 'FAIL' : 'ok  '} ${path}`, ...faults].join('\n       '))
    if (faults.length === 0) matched++
  }
  console.log(`${matched} of ${documents.length} documents match.`)
  if (matched < documents.length) process.exitCode = 1
}

/** Through the commands, so that this sees what an analyst would. */
function outcomeOf(path: string): Outcome {
  const cti = (...args: string[]): { status: number | null; stdout: string } => {
    const options = { encoding: 'utf8', maxBuffer: Infinity } as const
    const { status, stdout, stderr } = spawnSync(process.execPath, [cipherBin, 'cti', ...args], options)
    if (status !== 0 && status !== badFileExit) throw new Error(`cipher cti ${args.join(' ')} failed: ${stderr}`)
    return { status, stdout }
  }
  const parsed = cti('parse', path, '--json')
  const answer = JSON.parse(parsed.stdout)
  // Without the path, which may itself hold the word that is looked for.
  if (parsed.status === badFileExit) return { refusal: answer.error.replace(path, '') }
  return { briefing: answer, html: cti('preview', path).stdout }
}
