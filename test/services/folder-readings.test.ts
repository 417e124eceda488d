import { existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { strToU8, unzipSync, zipSync } from 'fflate'
import t from 'tap'
import { scanFolder } from '../../server/services/briefings/folder/scan.ts'
import { removeStaleReadings } from '../../server/services/briefings/folder/stale-readings.ts'
import { testContext } from '../support/context.ts'
import { temporaryFolder } from '../support/folders.ts'
import { writeBriefing } from '../support/sending.ts'

/** Its worker is the real one, behind a script that notes each document that it is given. */
async function dropFolder(t) {
  const [folder, tools] = [temporaryFolder(), temporaryFolder()]
  const [tally, documentWorker] = [join(tools, 'tally'), join(tools, 'worker.mjs')]
  const real = await testContext(t)
  writeFileSync(
    documentWorker,
    `import { appendFileSync } from 'node:fs'
    import { parentPort } from 'node:worker_threads'
    import ${JSON.stringify(real.installation.documentWorker)}
    parentPort.on('message', () => appendFileSync(${JSON.stringify(tally)}, '.'))`,
  )
  const context = { ...real, installation: { ...real.installation, documentWorker } }
  const savedAt = new Date(Date.now() - 3_600_000)
  const save = (name, content) => {
    writeFileSync(join(folder, name), content)
    utimesSync(join(folder, name), savedAt, savedAt)
  }
  async function poll({ remember = true, config = {} } = {}) {
    writeFileSync(tally, '')
    const scan = await scanFolder({ ...context, config: { ...context.config, ...config } }, folder, { remember })
    return { scan, reads: statSync(tally).size }
  }
  return { context, folder, save, poll, readings: join(context.config.dataDir, 'readings') }
}

const briefing = async (story, options = {}) => readFileSync(await writeBriefing(story, options))

t.test('a file is read once, until it or the way of reading it changes', async (t) => {
  const { context, save, poll, readings } = await dropFolder(t)
  const good = await briefing('One story.', { date: '03/04/2031' })
  save('good.docx', good)
  save('bad.docx', zipSync({ ...unzipSync(good), 'word/document.xml': strToU8('<w:document') }))
  t.equal((await poll({ remember: false })).reads, 2)
  t.notOk(existsSync(readings), 'a dry run leaves nothing')

  const first = await poll()
  t.match(first, { reads: 2, scan: { readable: { length: 1 }, unreadable: [{ fault: /damaged/ }] } })
  t.strictSame(await poll(), { ...first, reads: 0 })

  const dayFirst = await poll({ config: { dateOrder: 'dmy' } })
  t.equal(dayFirst.scan.readable[0].document.briefing.date, '2031-04-03')
  t.strictSame(await poll(), first)

  save('good.docx', await briefing('Two story.'))
  const changed = await poll()
  t.match([changed.reads, JSON.stringify(changed.scan.readable)], [1, /Two story/], 'even with the same time')

  writeFileSync(context.installation.documentWorker, '\n// Another version', { flag: 'a' })
  t.equal((await poll()).reads, 2, 'an upgrade reads everything again')
})

t.test('what is kept is private, goes with its file, and may be lost', async (t) => {
  const { context, folder, save, poll, readings } = await dropFolder(t)
  save('draft.docx', await briefing('A secret.'))
  const first = await poll()
  const kept = join(readings, readdirSync(readings)[0])
  t.same([statSync(readings).mode & 0o777, statSync(kept).mode & 0o777], [0o700, 0o600])

  writeFileSync(kept, readFileSync(kept).subarray(0, 100))
  t.strictSame(await poll(), first)
  t.match(readFileSync(kept, 'latin1'), 'A secret.')
  rmSync(join(folder, 'draft.docx'))
  await poll()
  t.notMatch(readFileSync(kept, 'latin1'), 'A secret.')

  rmSync(readings, { recursive: true })
  writeFileSync(readings, 'in the way')
  save('draft.docx', await briefing('A secret.'))
  t.match([(await poll()).scan.readable.length, context.logs.at(-1)], [1, /will read the files again/])
})

t.test('what no poll comes back for is removed after a week', async (t) => {
  const { context, save, poll, readings } = await dropFolder(t)
  const leftAfter = async (days: number): Promise<number> => {
    await removeStaleReadings({ ...context, clock: { now: () => Date.now() + days * 86_400_000 } })
    return existsSync(readings) ? readdirSync(readings).length : 0
  }
  t.equal(await leftAfter(0), 0)
  save('draft.docx', await briefing('A secret.'))
  await poll()
  writeFileSync(join(readings, 'killed.1.partial'), 'A secret.')
  t.same([await leftAfter(6.9), await leftAfter(7.1)], [2, 0])
})
