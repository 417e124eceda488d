// Checks folders of Word files against their manifests, or against LibreOffice's rendering:
// node scripts/run.js scripts/check-documents.ts [--libreoffice] FOLDER...
import { parseArgs } from 'node:util'
import { checkAgainstLibreOffice } from './documents/against-libreoffice.ts'
import { checkAgainstManifests } from './documents/against-manifest.ts'

export async function main(args: string[]): Promise<void> {
  const options = { libreoffice: { type: 'boolean' } } as const
  const { values, positionals: folders } = parseArgs({ args, options, allowPositionals: true })
  if (folders.length === 0) throw new Error('Name a folder of Word files. Without --libreoffice, it needs a manifest.')

  const verdicts = values.libreoffice ? checkAgainstLibreOffice(folders) : checkAgainstManifests(folders)
  let [checked, matched] = [0, 0]
  for await (const { path, faults, skipped } of verdicts) {
    if (skipped) {
      console.log(`skip ${path}: ${skipped}`)
      continue
    }
    console.log([`${faults.length > 0 ? 'FAIL' : 'ok  '} ${path}`, ...faults].join('\n       '))
    checked++
    if (faults.length === 0) matched++
  }
  console.log(`${matched} of ${checked} documents match.`)
  if (matched < checked || checked === 0) process.exitCode = 1
}
