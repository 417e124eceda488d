import { execFileSync } from 'node:child_process'
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { strToU8, unzipSync, zipSync } from 'fflate'
import t from 'tap'
import { limits } from '../../client/shared/limits.ts'
import { differences } from '../../scripts/documents/compare.ts'
import { readManifest } from '../../scripts/documents/manifest.ts'
import { readInWorker } from '../../server/documents/in-worker.ts'
import { convertToDocx } from '../../server/documents/word/libreoffice.ts'
import { sampleBriefing } from '../../server/services/briefings/sample.ts'
import { runCipher, startProcess } from '../support/cli.ts'
import { fixture, installation, root, temporaryFolder } from '../support/folders.ts'
import { testWith } from '../support/programs.ts'
import { faultsIn, libreOffice, readFile } from '../support/reading.ts'
import { wordFile } from '../support/word/file.ts'
import { fiveBriefings } from '../support/word/five-briefings.ts'
import { randomBriefing, writeBriefing } from '../support/word/random-briefing.ts'

const sample = (name) => readFileSync(fixture(`briefings/${name}`))
const manifest = readManifest(fixture('briefings'))
const legacy = manifest.find(({ file }) => file === 'legacy.doc')
const rtf = String.raw`{\rtf1\ansi {\b Headlines}\par {\b A gateway is under attack}\par Patch it.{\v  Our source is inside.}\par}`

t.test('each sample matches its manifest', async (t) => {
  for (const expected of manifest.filter((entry) => entry !== legacy)) {
    t.same(await faultsIn(sample(expected.file), expected), [], expected.file)
  }
  for (const { about, file, ...expected } of fiveBriefings) t.same(await faultsIn(file, expected), [], about)
})

t.test('the template is read with no warning', async (t) => {
  const { briefing, needsLayoutCheck } = await readFile(await sampleBriefing('2026-09-15'))
  t.match(briefing, { date: '2026-09-15', tlp: 'CLEAR', headlines: { length: 2 }, warnings: { length: 0 } })
  t.same(Object.keys(briefing.technical_intelligence), ['Vulnerabilities', 'Indicators of Compromise'])
  t.notOk(needsLayoutCheck)
})

t.test('a random briefing in a random layout is read back', async (t) => {
  const isReadBack = fc.asyncProperty(randomBriefing, async (briefing) => {
    const { file, expected } = writeBriefing(briefing)
    const faults = await faultsIn(file, expected)
    if (faults.length > 0) throw new Error(faults.join('\n'))
  })
  await t.resolves(fc.assert(isReadBack, { seed: 1, numRuns: 250, includeErrorInReport: true }))
})

t.test('a damaged file is refused cleanly, or else reads as it did', async (t) => {
  const place = fc.noBias(fc.nat(9999))
  const damages = {
    cut: (file, at) => file.subarray(0, at),
    flipped: (file, at) => file.map((byte, index) => (index === at ? byte ^ 0x55 : byte)),
    zeroed: (file, at) => Buffer.from(file).fill(0, at, Math.min(at + 64, file.length)),
    shortened: (file, at) => Buffer.concat([file.subarray(0, at), file.subarray(at + 7)]),
  }
  const damage = fc.constantFrom(...Object.values(damages))
  const original = sample('reviewed.docx')
  const { briefing } = await readFile(original)
  const inArchive = fc.asyncProperty(damage, place, async (damage, place) => {
    const outcome = await readFile(damage(original, Math.floor((place / 10_000) * original.length)))
    return 'refusal' in outcome || JSON.stringify(outcome.briefing) === JSON.stringify(briefing)
  })
  await t.resolves(fc.assert(inArchive, { seed: 1, numRuns: 200 }), 'damage to the archive')

  // With a good checksum over bad XML, as a faulty program would write it, the words may differ.
  const parts = unzipSync(original)
  const inPart = fc.asyncProperty(
    fc.constantFrom(...Object.keys(parts)),
    damage,
    place,
    async (name, damage, place) => {
      const part = damage(Buffer.from(parts[name]), Math.floor((place / 10_000) * parts[name].length))
      await readFile(zipSync({ ...parts, [name]: part }, { level: 0 }))
    },
  )
  await t.resolves(fc.assert(inPart, { seed: 1, numRuns: 150 }), 'damage to one part')
})

t.test('a file that cannot be read is refused with its cause', async (t) => {
  const zipOf = (files) =>
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])))
  const encrypted = Buffer.alloc(1536)
  encrypted.write('d0cf11e0a1b11ae1', 'hex')
  encrypted.write('EncryptedPackage', 1024, 'utf16le')
  const swollen = wordFile(['Small'])
  swollen.writeUInt32LE(limits.wordUnpackedBytes, swollen.indexOf('PK\x01\x02') + 24)

  const cases = [
    [Buffer.alloc(0), /is empty/],
    [Buffer.from('Headlines\nplain text'), /not a Word document/],
    [Buffer.from('<!DOCTYPE html><p>Headlines'), /web page/],
    [Buffer.from(rtf.slice(0, -4)), /damaged/],
    [encrypted, /password/],
    [zipOf({ 'notes.txt': 'Headlines' }), /ZIP archive/],
    [zipOf({ 'content.xml': '<text/>' }), /OpenDocument/],
    [Buffer.alloc(limits.wordFileBytes + 1), /limit of 20 MB/],
    [swollen, /limit of 100 MB/],
  ]
  for (const [file, cause] of cases) t.match(await readFile(file), { refusal: cause }, String(cause))
})

t.test('a file that takes too long is refused, and the next is read', async (t) => {
  const job = {
    reader: 'wordBriefing',
    input: { file: { content: wordFile(Array(20_000).fill('A line of text.')), isDocx: true }, dateOrder: null },
  }
  await t.rejects(readInWorker(installation.documentWorker, job, 1), { code: 'too_large', message: /20 seconds/ })
  t.match(await readFile(sample('styled.docx')), { briefing: { date: '2026-12-14' } })
})

t.test('a .doc read as plain text says so, and is held for a look', async (t) => {
  const job = {
    reader: 'wordBriefing',
    input: { file: { content: sample('legacy.doc'), isDocx: false }, dateOrder: null },
  }
  const { briefing, needsLayoutCheck } = await readInWorker(installation.documentWorker, job, 60_000)
  t.match(briefing.warnings, [/links.*are lost.*hidden text may show/])
  t.ok(needsLayoutCheck)
  t.same(differences({ date: legacy.date, tlp: legacy.tlp, headlines: legacy.headlines }, { briefing, html: '' }), [])
})

testWith(t, libreOffice, 'a .doc and an RTF file are read through LibreOffice', async (t) => {
  const outcome = await readFile(sample('legacy.doc'))
  t.same(differences(legacy, outcome), [])
  t.notOk(outcome.needsLayoutCheck)
  const headlines = [{ title: 'A gateway is under attack', date: null, content_has: ['Patch it.'] }]
  t.same(await faultsIn(Buffer.from(rtf), { headlines, must_not_contain: ['Our source'] }), [])
  t.match(await readFile(sample('legacy.doc').subarray(0, 4000)), { refusal: /damaged/ })
  await t.rejects(convertToDocx(libreOffice.path, sample('legacy.doc'), 'doc', 1), { code: 'too_large' })
})

testWith(t, libreOffice, 'a briefing that LibreOffice saved again reads the same', async (t) => {
  const folder = temporaryFolder()
  const names = fiveBriefings.map((_, at) => `${at}.docx`)
  for (const [at, { file }] of fiveBriefings.entries()) writeFileSync(join(folder, names[at]), file)
  const job = ['--headless', '--convert-to', 'docx:MS Word 2007 XML', '--outdir', 'saved', ...names]
  execFileSync(libreOffice.path, [`-env:UserInstallation=file://${folder}/profile`, ...job], {
    cwd: folder,
    stdio: 'ignore',
  })
  for (const [at, { about, file, ...expected }] of fiveBriefings.entries()) {
    t.same(await faultsIn(readFileSync(join(folder, 'saved', names[at])), expected), [], about)
  }
})

// Cipher also looks in a few places that are not on PATH, where a test cannot hide the program from it.
const isOnlyOnPath = !/^\/(opt|usr\/local|Applications)\//.test(libreOffice.path ?? '')
const noLibreOffice = { program: 'a LibreOffice that can be hidden', path: isOnlyOnPath }
testWith(t, noLibreOffice, 'without LibreOffice the command reads a .doc as text, and refuses RTF', async (t) => {
  const folder = temporaryFolder()
  writeFileSync(join(folder, 'rich.doc'), rtf)
  const parse = (path) => runCipher(['cti', 'parse', path], { env: { PATH: folder }, dataDir: folder })
  t.match(await parse(fixture('briefings/legacy.doc')), { code: 0, stdout: /Headlines: 3/, stderr: /plain text/ })
  t.match(await parse(join(folder, 'rich.doc')), { code: 2, stderr: /unless LibreOffice is installed/ })
})

t.test('the script that checks a folder names what differs', async (t) => {
  const folder = temporaryFolder()
  for (const name of ['styled.docx', 'empty.docx']) copyFileSync(fixture(`briefings/${name}`), join(folder, name))
  const files = [
    { file: 'empty.docx', refused: 'empty' },
    { file: 'styled.docx', tlp: 'RED', must_not_contain: ['Edge devices'], links: ['https://absent.example/'] },
  ]
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify({ files }))
  const command = [process.execPath, 'scripts/run.js', 'scripts/check-documents.ts', folder]
  t.match(await startProcess(command, { cwd: root }).finished, {
    code: 1,
    stdout: /ok .*empty.docx\nFAIL .*styled.docx\n.*"CLEAR", not "RED"\n.*not linked.*\n.*leaked.*\n1 of 2 /,
  })
})
