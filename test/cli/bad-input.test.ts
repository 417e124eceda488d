import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import t from 'tap'
import { runCipher, startServer } from '../support/cli.ts'
import { fixture, temporaryFolder } from '../support/folders.ts'
import { mailingList, styled } from '../support/sending.ts'

t.jobs = 2

function isOneLineRefusal(t, { code, stdout, stderr }, cause) {
  t.same({ code, stdout }, { code: 2, stdout: '' }, String(cause))
  t.match(stderr, /^Error: [^\n]+\n$/)
  t.match(stderr, cause)
}

t.test('bad usage and bad files get one line and exit 2, and nothing changes', async (t) => {
  const { relay, dataDir, cipher, campaigns } = await mailingList(t, { subscribers: 2 })
  const send = (file, ...args) => ['cti', 'send', file, '--lists', 'general', ...args]
  const tooMany = Array.from({ length: 21 }, (_, index) => `t${index}@example.org`).join(',')

  for (const [args, cause] of [
    [send('missing.docx'), /missing\.docx: there is no such file/],
    [send(fixture('briefings/not-word.docx')), /not-word\.docx: /],
    [
      send(styled, '--lists', 'news'),
      /"news".*general, application_security, devsecops, offensive_security, cloud_security, advisory_services/,
    ],
    [['cti', 'send', styled], /--lists/],
    [['cti', 'send', styled, '--lists', ''], /--lists\. They are general, /],
    [send(styled, '--subject', 'Hello\r\nBcc: eve@example.org'), /line break/],
    [send(styled, '--test', 'ann@example.org\nBcc: eve@example.org'), /not an email address/],
    [send(styled, '--test', tooMany), /at most 20/],
    [send(styled, '--allow', 'everything'), /no check called "everything"/],
    [send(styled, '--date', '2026-02-30'), /YYYY-MM-DD/],
    [send(styled, '--at', '2020-01-01T08:00'), /in the past/],
    [send(styled, '--frobnicate'), /unknown option/],
    [['cti', 'template', join(dataDir, 'cipher.env')], /already exists/],
    [['campaigns', 'stats', '7'], /no campaign 7/],
    [['campaigns', 'pause', 'first'], /whole number/],
  ]) {
    isOneLineRefusal(t, await cipher(args), cause)
  }
  t.same(await campaigns(), [])
  t.same(relay.received, [])
  t.match((await cipher([...send('missing.docx'), '--json'])).json(), { success: false, error: /missing\.docx/ })
})

t.test('a bad setting stops the program with its name', async (t) => {
  const dataDir = join(temporaryFolder(), 'data')
  for (const [env, cause] of [
    [{ CIPHER_PORT: 'http' }, /CIPHER_PORT/],
    [{ CIPHER_BASE_URL: 'example.com' }, /CIPHER_BASE_URL/],
    [{ CIPHER_TIME_ZONE: 'Mars/Olympus' }, /CIPHER_TIME_ZONE/],
    [{ CIPHER_SMTP_URL: 'smtp://127.0.0.1:2525' }, /CIPHER_MAIL_FROM and CIPHER_POSTAL_ADDRESS/],
    [{ CIPHER_MAIL_FROM: 'a@example.com\nBcc: eve@example.org' }, /CIPHER_MAIL_FROM/],
    [{ CIPHER_VERIFY_SUBSCRIBERS: 'maybe' }, /CIPHER_VERIFY_SUBSCRIBERS/],
  ]) {
    isOneLineRefusal(t, await runCipher(['seed'], { dataDir, env }), cause)
  }
  t.notOk(existsSync(dataDir))
})

t.test('a command that needs a database names the path it tried, and creates none', async (t) => {
  const dataDir = join(temporaryFolder(), 'data')
  for (const args of [
    ['campaigns', 'list'],
    ['subscribers', 'export'],
    ['cti', 'send', styled, '--lists', 'general'],
  ]) {
    isOneLineRefusal(t, await runCipher(args, { dataDir }), join(dataDir, 'cipher.db'))
  }
  t.match((await runCipher(['cti', 'parse', styled, '--json'], { dataDir })).json(), { date: '2026-12-14' })
  t.match(await runCipher(['cti', 'preview', styled], { dataDir }), { code: 0, stdout: /^<!doctype html>/i })
  t.notOk(existsSync(dataDir))
})

t.test('a database from a newer version is refused untouched', async (t) => {
  const dataDir = temporaryFolder()
  const file = join(dataDir, 'cipher.db')
  await runCipher(['seed'], { dataDir })
  new Sqlite(file).exec("insert into kysely_migration values ('9999-future', '2030-01-01')").close()
  const before = readFileSync(file)
  isOneLineRefusal(t, await runCipher(['seed'], { dataDir }), /newer version/)
  t.ok(before.equals(readFileSync(file)))
})

t.test('a port in use, or a data folder that cannot be written, gets one line', async (t) => {
  const { env, dataDir } = await startServer(t)
  isOneLineRefusal(t, await runCipher(['serve'], { env, dataDir }), /the port is in use/)

  const file = join(temporaryFolder(), 'file')
  writeFileSync(file, '')
  isOneLineRefusal(t, await runCipher(['serve'], { dataDir: join(file, 'data') }), /not a folder/)
})
