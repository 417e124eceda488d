import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { cipherBin } from '../bench/harness.ts'
import { differences, type Outcome } from './compare.ts'
import { readManifest } from './manifest.ts'
import type { Verdict } from './verdict.ts'

const badFileExit = 2

/** Compares the reading of each Word file with what its folder's manifest expects. */
export function* checkAgainstManifests(folders: string[]): Generator<Verdict> {
  const documents = folders.flatMap((folder) => readManifest(folder).map((expected) => ({ folder, expected })))
  for (const { folder, expected } of documents) {
    const path = join(folder, expected.file)
    yield { path, faults: differences(expected, outcomeOf(path)) }
  }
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
