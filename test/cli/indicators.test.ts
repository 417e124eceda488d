import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { runCipher } from '../support/cli.ts'
import { temporaryFolder } from '../support/folders.ts'

const dataDir = temporaryFolder()
const file = join(temporaryFolder(), 'alert.md')
const text = [
  '# Block now',
  'December 14, 2026',
  '## Indicators',
  "- `=SUM(1) – at hxxps://bad[.]example/it's\\x`",
  '- 127.0.0.1',
]
writeFileSync(file, text.join('\n\n'))
const print = (...args) => runCipher(['cti', 'indicators', file, ...args], { dataDir })

t.test('it prints a CSV, says what it left out, and needs no database', async (t) => {
  const { code, stdout, stderr } = await print()
  t.equal(code, 0)
  t.strictSame(stdout.split('\r\n'), [
    'type,value,date,context,tlp,briefing',
    "url,https://bad.example/it's\\x,2026-12-14,'=SUM(1) - at hxxps://bad[.]example/it's\\x,,",
    '',
  ])
  t.match(stderr, 'Left out 127[.]0[.]0[.]1: A private, loopback or reserved address')
  t.notOk(existsSync(join(dataDir, 'cipher.db')))
  t.match((await print('--json')).json(), { indicators: [{ type: 'url' }], left_out: { length: 1 } })
})

t.test('a preview with --publish has the box of downloads', async (t) => {
  t.match((await runCipher(['cti', 'preview', file, '--publish'], { dataDir })).stdout, 'For your tools')
})

t.test('a STIX bundle is the same each time, with its pattern escaped', async (t) => {
  const [one, other] = await Promise.all([print('--format', 'stix'), print('--format', 'stix')])
  t.equal(one.stdout, other.stdout)
  t.equal(one.json().objects.at(-1).pattern, String.raw`[url:value = 'https://bad.example/it\'s\\x']`)
  t.match(await print('--format', 'xml'), { code: 2, stderr: /csv, stix/ })
})
