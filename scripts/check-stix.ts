// Checks STIX bundles against the schemas/ folder of OASIS's cti-stix2-json-schemas. With no file, it checks samples:
// node scripts/run.js scripts/check-stix.ts FOLDER [BUNDLE.json...]
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { Ajv2020 } from 'ajv/dist/2020.js'
import formats from 'ajv-formats'
import { tlpLevels } from '../client/shared/briefing.ts'
import { defang, type FoundIndicator, type IndicatorType, indicatorTypes } from '../client/shared/indicators.ts'
import { emptyHistory, historyAfter } from '../server/services/indicators/history.ts'
import { stixBundle } from '../server/services/indicators/stix.ts'

const sampleValues: Record<IndicatorType, string> = {
  ipv4: '203.0.113.0/24',
  ipv6: '2001:db8::7',
  domain: 'bad.example',
  url: "https://bad.example/it's\\here",
  email: "o'neil@bad.example",
  md5: 'a1'.repeat(16),
  sha1: 'a1'.repeat(20),
  sha256: 'a1'.repeat(32),
  cve: 'CVE-2026-7001',
}

export async function main([folder, ...files]: string[]): Promise<void> {
  if (!folder) throw new Error('Name the folder that holds the STIX 2.1 schemas.')
  // The schemas have patterns that are not valid in Unicode mode, and keywords of their own.
  const ajv = new Ajv2020({ strict: false, unicodeRegExp: false })
  formats.default(ajv)
  const ids = new Map<string, string>()
  for (const path of await readdir(folder, { recursive: true })) {
    const schema = path.endsWith('.json') ? await readJson<{ $id?: string; title: string }>(join(folder, path)) : null
    if (!schema?.$id) continue
    ajv.addSchema(schema)
    ids.set(schema.title, schema.$id)
  }
  if (!ids.has('bundle')) throw new Error(`${folder} has no schema of a bundle.`)

  const bundles =
    files.length > 0
      ? await Promise.all(files.map(async (file): Promise<Named> => [file, await readJson(file)]))
      : samples()
  for (const [name, bundle] of bundles) {
    // Each object is also checked alone, since the bundle's own error would not say which one failed.
    const faults = [...bundle.objects, bundle].flatMap((object) =>
      ajv.validate(ids.get(object.type) ?? false, object) ? [] : [`${object.id}: ${ajv.errorsText().slice(0, 300)}`],
    )
    console.log([`${faults.length > 0 ? 'FAIL' : 'ok  '} ${name}`, ...faults].join('\n       '))
    if (faults.length > 0) process.exitCode = 1
  }
}

type Named = [name: string, bundle: ReturnType<typeof stixBundle>]

/** Every type under every marking, as first issued and then with all of it revoked. */
function samples(): Named[] {
  const all = indicatorTypes.map(
    (type): FoundIndicator => ({ type, value: defang(sampleValues[type]), context: 'Seen.' }),
  )
  const created_at = Date.now()
  const issued = historyAfter(emptyHistory('sample', created_at), {
    number: 1,
    created_at,
    briefing: { indicators: all },
  })
  const revoked = historyAfter(issued, { number: 2, created_at, briefing: {} })
  return [null, ...tlpLevels].flatMap((tlp) =>
    Object.entries({ issued, revoked }).map(([state, history]): Named => {
      const report = {
        title: 'Sample',
        date: '2026-12-14',
        tlp,
        url: 'https://example.com/briefings/2026-12-14',
        history,
      }
      return [`${tlp ?? 'unmarked'}, ${state}`, stixBundle(report)]
    }),
  )
}

async function readJson<Content>(path: string): Promise<Content> {
  return JSON.parse(await readFile(path, 'utf8'))
}
