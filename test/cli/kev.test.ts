import { once } from 'node:events'
import { createServer } from 'node:http'
import t from 'tap'
import { day } from '../../client/shared/durations.ts'
import { checkKev } from '../../server/services/doctor/kev.ts'
import { lookUpPatchFirst } from '../../server/services/kev/catalogue.ts'
import { downloadCatalogue } from '../../server/services/kev/download.ts'
import { parseCatalogue } from '../../server/services/kev/parse.ts'
import { testContext } from '../support/context.ts'
import { backup, catalogueJson, flaw, gateway, loadCatalogue } from '../support/kev.ts'
import { mailingList, writeBriefing } from '../support/sending.ts'
import { saveFile } from '../support/subscribers.ts'

const whole = catalogueJson([gateway, backup])

async function startSource(t) {
  const answers = {
    '/whole': (response) => response.end(whole),
    '/gone': (response) => response.writeHead(404).end(),
    '/login': (response) => response.end('<html>Log in</html>'),
    '/cut': (response) =>
      response.writeHead(200, { 'content-length': whole.length }).write(whole.slice(0, 99), () => response.destroy()),
    '/stalled': (response) => response.write('{'),
    '/huge': (response) => response.write(Buffer.alloc(21 * 1024 * 1024, ' ')),
  }
  const server = createServer((request, response) => answers[request.url](response)).listen(0, '127.0.0.1')
  await once(server, 'listening')
  t.teardown(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

t.test('only the whole of a catalogue is read', async (t) => {
  const faults = [
    ['', /empty/],
    [whole.slice(0, -20), /cut off/],
    ['cveID,vendorProject\n', /CSV form/],
    ['[]', /not CISA's catalogue/],
    [catalogueJson([]), /lists no vulnerability/],
    [whole.replace('"count":2', '"count":3'), /says that it has 3 vulnerabilities, but has 2/],
    [catalogueJson([flaw('7001', 'Gateway')]), /vulnerabilities.0.cveID: not a CVE id/],
    [catalogueJson([gateway], '2026-02-30'), /dateReleased/],
  ]
  for (const [text, message] of faults) t.throws(() => parseCatalogue(Buffer.from(text)), message)
  const clean = parseCatalogue(Buffer.from(whole))
  for (const encoding of ['utf8', 'utf16le']) t.same(parseCatalogue(Buffer.from(`\ufeff${whole}`, encoding)), clean)
  const odd = catalogueJson([flaw('CVE-2026-7001', 'Examplia  Gateway ', { newField: 1 })])
  t.equal(parseCatalogue(Buffer.from(odd)).entries[0].product, 'Examplia Gateway')

  const source = await startSource(t)
  await t.rejects(downloadCatalogue(new URL(`${source}/stalled`), 0.1), /took more than 0.1 seconds/)
  const huge = await downloadCatalogue(new URL(`${source}/huge`))
  t.throws(() => parseCatalogue(huge), /over the limit of 20 MB/)
})

t.test('a bad download keeps the old copy', async (t) => {
  const { cipher, dataDir } = await mailingList(t, { subscribers: 1 })
  const source = await startSource(t)
  t.match((await cipher(['kev', 'update', `${source}/whole`, '--json'])).json(), { count: 2, added: 2 })
  const failures = [
    [`${source}/gone`, 1, /HTTP 404/],
    [`${source}/cut`, 1, /cut off\. The copy of December 10, 2026 stays in use/],
    [`${source}/login`, 1, /not JSON/],
    [saveFile(whole.slice(0, 200), 'kev.json'), 2, /kev\.json: Its JSON is cut off/],
  ]
  for (const [from, code, stderr] of failures) t.match(await cipher(['kev', 'update', from]), { code, stderr })
  const { flaws } = await lookUpPatchFirst(await testContext(t, { dataDir }), ['CVE-2026-7001', 'CVE-2026-7002'])
  t.match(flaws, [{ cve: 'CVE-2026-7002', ransomware: true }, { product: 'Examplia Gateway' }])
})

t.test('a newer catalogue is no edit of a file that was sent', async (t) => {
  const { cipher, dataDir, relay } = await mailingList(t, { subscribers: 1 })
  const context = await testContext(t, { dataDir })
  const file = await writeBriefing('Patch CVE-2026-7001 and CVE-2026-7002.')
  const send = (path = file) => cipher(['cti', 'send', path, '--lists', 'general', '--json'])
  t.notMatch((await cipher(['cti', 'preview', file])).stdout, 'Patch first')
  await loadCatalogue(context, [gateway])
  t.match((await cipher(['cti', 'preview', file])).stdout, /Patch first.*Examplia Gateway/s)
  await send()
  t.match((await relay.received[0].parse()).text, /Patch first.*Examplia Gateway\nCVE-2026-7001.*December 10, 2026/s)

  await loadCatalogue(context, [gateway, backup], '2026-12-15')
  t.match(await send(), { code: 0, stderr: /^$/ })
  t.match((await cipher(['cti', 'correct', '1', file, '--json'])).json(), { changed: false })
  const mended = await writeBriefing('Patch CVE-2026-7002 alone.')
  await cipher(['cti', 'correct', '1', mended, '--note', 'One flaw.', '--notify'])
  t.match((await relay.received[1].parse()).text, /Patch first.*CVE-2026-7002 · Used by ransomware.*December 15/s)

  await loadCatalogue(context, [gateway], '2026-12-16')
  t.match(await send(mended), { code: 0, stderr: /^$/ })
  t.equal((await send()).code, 0)
  t.equal(relay.received.length, 2)
})

t.test('the doctor says when the copy is stale', async (t) => {
  const context = await testContext(t)
  t.same(await checkKev(context), [])
  await loadCatalogue(context, [gateway], '2020-01-01')
  t.match(await checkKev(context), [{ level: 'warning', message: /stale.*January 1, 2020/ }])
  await loadCatalogue(context, [gateway], new Date().toISOString().slice(0, 10))
  t.match(await checkKev(context), [{ level: 'ok' }])
  context.clock.advance(8 * day)
  t.match(await checkKev(context), [{ level: 'warning', message: /loaded 8 days ago/ }])
})
