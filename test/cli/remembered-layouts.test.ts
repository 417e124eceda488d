import { utimesSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import t from 'tap'
import { fixture, temporaryFolder } from '../support/folders.ts'
import { mailingList } from '../support/sending.ts'
import { templateHeadings, templateReport } from '../support/word/template-report.ts'

/** Saves a report in a drop folder, long enough ago to be taken. */
function drop(dateline, headings = templateHeadings) {
  const path = join(temporaryFolder(), `${dateline}.docx`)
  writeFileSync(path, templateReport(dateline, headings))
  const earlier = new Date(Date.now() - 300_000)
  utimesSync(path, earlier, earlier)
  return path
}

async function office(t) {
  const { cipher, relay } = await mailingList(t, {
    subscribers: 1,
    env: { CIPHER_SALES_EMAIL: 'sales@cipher.example' },
  })
  return {
    cipher,
    relay,
    send: (path, args = [], env = {}) => cipher(['cti', 'send', path, '--lists', 'general', ...args], env),
    layouts: async () => (await cipher(['cti', 'layouts', '--json'])).json(),
  }
}

t.test('one file teaches the template, and cron sends the next until it is forgotten', async (t) => {
  const { cipher, send, layouts, relay } = await office(t)
  const first = drop('1 March 2021')
  t.match(await send(dirname(first)), { code: 3, stderr: /“Actor profile”.*name the file and add --remember-layout/ })
  const { text } = await relay.mailTo('sales@cipher.example')
  t.match(text, 'Remember this layout')
  t.notMatch(text, 'Victims', 'the announcement does not quote the headings')

  t.match(await send(first, ['--remember-layout']), { code: 0, stderr: /Remembered as layout 1/ })
  t.match(await cipher(['cti', 'layouts']), { stdout: /^Layout 1, from “Actor report”.*\n {2}Actor profile\n/ })
  t.match(await send(dirname(drop('2 March 2021', templateHeadings.slice(0, 3)))), { code: 0, stdout: /Campaign 2/ })

  t.match(await cipher(['cti', 'layouts', '--forget', '1']), { code: 0, stdout: /forgotten/ })
  t.match(await cipher(['cti', 'layouts', '--forget', '1']), { code: 2, stderr: /no layout 1/ })
  t.same(await layouts(), [])
  t.match(await send(drop('3 March 2021')), { code: 3, stderr: /The layout check/ })
})

t.test('nothing is remembered from a folder, a dry run, a test or a file read as plain text', async (t) => {
  const { send, layouts } = await office(t)
  const file = drop('1 March 2021')
  t.match(await send(dirname(file), ['--remember-layout']), { code: 2, stderr: /not a folder/ })
  t.match(await send(file, ['--remember-layout', '--dry-run']), { code: 0, stdout: /would go to 1 recipient/ })
  t.match(await send(file, ['--remember-layout', '--test', 'me@example.com']), { code: 0 })
  const plain = await send(fixture('briefings/legacy.doc'), ['--remember-layout'], { PATH: '/nowhere' })
  t.match(plain, { code: 3, stderr: /layout check: It could only be read as plain text.*--allow layout\.\n/ })
  t.same(await layouts(), [])
})
