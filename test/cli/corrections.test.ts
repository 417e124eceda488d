import { copyFileSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { listFolderHolds } from '../../server/services/briefings/folder/holds.ts'
import { readWebCopyWithNotes } from '../../server/services/briefings/web-copy.ts'
import { startCampaignNow } from '../../server/services/campaigns/control.ts'
import { testContext } from '../support/context.ts'
import { query } from '../support/database.ts'
import { fixture, temporaryFolder } from '../support/folders.ts'
import { mailingList, readers, writeBriefing } from '../support/sending.ts'

const today = new Date().toISOString().slice(0, 10)
const wrong = await writeBriefing('Block 203.0.113[.]1.', { date: today })
const right = await writeBriefing('Block 203.0.113[.]2.', { date: today })

function markdown(text) {
  const path = join(temporaryFolder(), 'alert.md')
  writeFileSync(path, text)
  return path
}

function drop(file, folder, name) {
  copyFileSync(file, join(folder, name))
  const saved = new Date(Date.now() - 120_000)
  utimesSync(join(folder, name), saved, saved)
}

async function office(t, env = {}) {
  const list = await mailingList(t, { subscribers: 3, env: { CIPHER_TIME_ZONE: 'UTC', ...env } })
  return {
    ...list,
    send: (file, ...args) => list.cipher(['cti', 'send', file, '--lists', 'general', '--json', ...args]),
    correct: (id, file, ...args) => list.cipher(['cti', 'correct', id, file, '--json', ...args]),
  }
}

t.test('a corrected file in the drop folder is offered, issued once, and never undone', async (t) => {
  const { send, correct, relay, dataDir } = await office(t, { CIPHER_SALES_EMAIL: 'sales@cipher.example' })
  const context = await testContext(t, { dataDir })
  const folder = temporaryFolder()
  drop(wrong, folder, 'a.docx')
  await send(folder)
  drop(right, folder, 'b.docx')
  t.match(await send(folder), { code: 3, stderr: /cipher cti correct 1 FILE/ })
  t.match((await relay.mailTo('sales@cipher.example')).text, /issue\s+a\s+correction/)
  t.match(await listFolderHolds(context), [{ campaign_id: 1 }])

  t.match(await correct('1', right), { code: 2, stderr: /reached 3 readers.*--note/ })
  t.match(await correct('7', right), { code: 2, stderr: /no campaign 7/ })
  const args = ['--note', 'The address was wrong.', '--notify']
  t.match((await correct('1', right, ...args, '--dry-run')).json(), { changed: true, to_notify: 3 })
  t.match((await correct('1', right, ...args)).json(), {
    success: true,
    changed: true,
    notice: { statistics: { sent: 3 } },
  })
  t.match((await correct('1', right, ...args)).json(), { success: true, changed: false, notified: 0 })
  t.same(await listFolderHolds(context), [])

  for (const path of [folder, wrong, right]) t.match((await send(path)).json(), { campaign_id: 1, already_sent: true })
  t.same(relay.recipients(), [...readers(3), ...readers(3), 'sales@cipher.example'].sort())
  const [, token] = /\/view\/(\w+)/.exec((await relay.mailTo('reader1@example.com')).text)
  const copy = await readWebCopyWithNotes(context, token)
  t.match(copy, /The address was wrong.*113\[\.\]2/s)
  t.notMatch(copy, '113[.]1')

  t.match(await send(wrong, '--resend', '1'), { code: 0, stderr: /edited or corrected since/ })
  t.match((await relay.mailTo('reader1@example.com', 3)).text, '113[.]2')
})

t.test('a scheduled briefing takes a new date or text, and keeps its time and its subject', async (t) => {
  const { send, correct, relay, dataDir } = await office(t)
  const first = fixture('briefings/date-in-title.docx')
  const at = { scheduled_at: '2040-01-01T08:00:00.000Z' }
  await send(first, '--at', '2040-01-01T08:00', '--subject', 'News of 10 December 2026')
  const redated = { ...at, subject: 'News of 11 December 2026' }
  t.match((await send(first, '--date', '2026-12-11')).json(), redated)
  t.match((await send(first)).json(), redated, 'cron changes nothing')
  t.match((await correct('1', fixture('briefings/date-in-issue-line.docx'))).json(), {
    ...redated,
    changed: true,
    reached: 0,
  })
  t.match((await send(first, '--date', '2026-12-10', '--subject', 'Cron')).json(), redated)

  await startCampaignNow(await testContext(t, { dataDir }), 1, 'test')
  await send(first)
  const { text } = await relay.mailTo('reader1@example.com')
  t.match(text, /Friday, December 11, 2026.*delta/s)
  t.notMatch(text, /Thursday|December 10|beta/)
})

t.test('a restore undoes no correction, and sends no notice again', async (t) => {
  const { send, correct, cipher, relay, dataDir } = await office(t)
  await send(wrong, '--publish')
  const { file } = (await cipher(['backup', temporaryFolder(), '--json'])).json()
  const args = ['--note', 'The address was wrong.', '--notify', '--date', '2026-01-05']
  await correct('1', right, ...args)
  t.match(await cipher(['restore', file]), { code: 0, stderr: /^(?!.*could not be read)/s })

  t.match((await correct('1', right, ...args)).json(), { changed: false, notified: 0, archive: { url: /2026-01-05$/ } })
  t.match((await send(right)).json(), { campaign_id: 1, already_sent: true })
  t.equal(relay.received.length, 6)
  const mailed = 'select text from campaigns join messages on messages.id = message_id'
  t.match(query(join(dataDir, 'cipher.db'), mailed), [{ text: '113[.]2' }, { text: '113[.]2' }])
})

t.test('an alert in Markdown neither repeats nor hides the daily', async (t) => {
  const { send, correct, relay } = await office(t, { CIPHER_BRIEFING_SUBJECT: '{headline} | {title}' })
  const alert = markdown('# Gateway under attack\n\nPatch **now**. Block bad[.]example.\n\n![chart](chart.png)\n')
  t.same((await send(alert)).json().held, ['layout'])
  t.match(await send(alert, '--kind', 'alert'), {
    code: 0,
    stderr: /^(?!.*No (date|Headlines)).*chart\.png was left out/s,
  })
  t.match(await relay.mailTo('reader1@example.com'), {
    subject: 'Gateway under attack',
    html: /Security alert.*<(b|strong)>now/s,
  })

  const folder = temporaryFolder()
  t.same((await send(folder, '--expect-today', '--dry-run')).json().held, ['age'])
  t.match(await send(folder, '--kind', 'alert'), { code: 2, stderr: /name its file/ })
  t.match((await send(right, '--kind', 'weekly')).json(), { campaign_id: 2 })
  drop(right, folder, 'weekly.docx')
  drop(wrong, folder, 'daily.docx')
  t.match((await send(folder, '--expect-today')).json(), { campaign_id: 3, subject: 'A story | Daily Threat Briefing' })

  const mended = markdown('---\ntitle: Gateway under attack\nauthor: Ann\n---\nPatch to 5.2.')
  t.same((await send(mended, '--kind', 'alert')).json().held, ['repeat'])
  t.match(await correct('1', mended, '--note', 'The version.', '--notify'), { code: 0 })
  const notice = await relay.mailTo('reader1@example.com', 4)
  t.match(notice, { subject: 'Correction: Gateway under attack', text: /The version.*Patch to 5\.2/s })
  t.notMatch(notice.text, 'Ann')
})

t.test('a Markdown file or a subject that cannot be used says why', async (t) => {
  const { send, cipher } = await office(t)
  for (const [text, code, stderr] of [
    ['Patch now.', 2, /needs a title/],
    ['# Only a title', 2, /no text/],
    ['', 2, /empty/],
    ['---\ntlp: amber\n---\n# Title\n\nPatch now.', 3, /TLP:AMBER/],
  ]) {
    t.match(await send(markdown(text), '--kind', 'alert'), { code, stderr })
  }
  t.match(await cipher(['cti', 'parse', right], { CIPHER_BRIEFING_SUBJECT: '{lead}' }), {
    code: 2,
    stderr: /\{lead\}.*\{headline\}/,
  })
})
