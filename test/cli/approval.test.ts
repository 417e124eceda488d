import { copyFileSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { loadConfig } from '../../server/config.ts'
import { closeContext, openContext } from '../../server/context.ts'
import { approve, reject } from '../../server/services/approvals/decide.ts'
import { openApproval } from '../../server/services/approvals/read.ts'
import { recordServer } from '../../server/services/delivery/server-record.ts'
import { ann, createAdmin } from '../support/admin.ts'
import { startChat } from '../support/chat.ts'
import { installation, temporaryFolder } from '../support/folders.ts'
import { mailingList, readers, styled, writeBriefing } from '../support/sending.ts'

t.jobs = 2

const held = { held: ['approval'], campaign_id: 1 }
const first = { campaignId: 1 }

async function firm(t, env = {}) {
  const list = await mailingList(t, { subscribers: 3, env })
  // Closed after each use, since a restore refuses a database that is open.
  async function inOffice(work, more = {}) {
    const context = await openContext(loadConfig(list.dataDir, { ...list.env, ...more }), {
      installation,
      logger: console,
    })
    return work(context).finally(() => closeContext(context))
  }
  const admin = await inOffice((context) => createAdmin(context, 'test', ann))
  return {
    ...list,
    inOffice,
    open: () => inOffice((context) => openApproval(context, admin, 1)),
    approve: () => inOffice((context) => approve(context, admin, first)),
    reject: (reason) => inOffice((context) => reject(context, admin, first, reason)),
    backUp: async () => (await list.cipher(['backup', temporaryFolder(), '--json'])).json().file,
    mailed: () => list.relay.recipients().filter((to) => to.startsWith('reader')),
  }
}

function drop(file, folder = temporaryFolder()) {
  copyFileSync(file, join(folder, 'brief.docx'))
  const settled = new Date(Date.now() - 10 * 60_000)
  utimesSync(join(folder, 'brief.docx'), settled, settled)
  return folder
}

t.test('a file that is mended while it waits is pointed out to the approver', async (t) => {
  const { cipher, open, reject } = await firm(t)
  const folder = drop(await writeBriefing('The wrong story.'))
  const poll = async () =>
    (await cipher(['cti', 'send', folder, '--lists', 'general', '--for-approval', '--json'])).json()
  t.match(await poll(), held)
  drop(await writeBriefing('The right story.'), folder)
  t.match(await poll(), { held: ['repeat'], error: /withdrawn or rejected/ })
  t.match((await open()).effect.warnings, [/drop folder now has a different text/])
  await reject('Outdated')
  t.match(await poll(), { ...held, campaign_id: 2 })
})

t.test('cron makes one request of a dropped file', async (t) => {
  const chat = await startChat(t)
  const { cipher, relay, open, approve, reject, mailed } = await firm(t, chat.env)
  const folder = drop(styled)
  const poll = () => cipher(['cti', 'send', folder, '--lists', 'general', '--for-approval', '--json'])

  for (const run of [await poll(), await poll()]) t.match([run.code, run.json()], [3, held])
  t.same([relay.recipients(), chat.calls.length], [[ann.email], 1], 'with no server running')
  await reject('Wrong story')
  t.match(await poll(), { code: 3, stdout: /rejected by ann.*Wrong story.*To ask again/ })
  t.equal(chat.calls.length, 1, 'and does not ask again for what was rejected')

  const mended = await writeBriefing('The right story.', { date: '03/04/2026' })
  t.match(await cipher(['cti', 'correct', '1', mended]), { code: 3, stderr: /waits for approval.*approvals\?open=1/ })
  t.match((await poll()).json(), { ...held, approval: 'waiting' })
  t.match((await open()).effect.warnings.join(), /ambiguous/, 'the approver sees what the reader noticed')
  await approve()
  t.match(await poll(), { code: 0 })
  t.same(mailed(), readers(3))
  t.match((await relay.mailTo('reader1@example.com')).text, /The right story/)
})

t.test('a restore neither approves nor asks again for what has gone', async (t) => {
  const { cipher, send, stats, approve, backUp, mailed, inOffice } = await firm(t)
  const empty = await backUp()
  t.match((await send(['--for-approval', '--dry-run'])).json(), { needs_approval: true })
  await send(['--for-approval'])
  const asked = await backUp()
  for (const file of [empty, asked]) {
    t.match(await cipher(['restore', file]), { code: 0, stderr: /^$/ })
    t.match(await cipher(['campaigns', 'resume', '1']), { code: 3 })
    t.match((await send()).json(), held)
  }

  await approve()
  await send()
  await inOffice((context) => recordServer(context, 'stopped'), { CIPHER_REQUIRE_APPROVAL: 'true' })
  t.match(await cipher(['restore', asked]), { code: 0, stderr: /^$/ })
  t.match(await stats(), { status: 'sent', statistics: { sent: 3 } })
  await t.rejects(approve(), /already been approved/)
  t.match(await send(), { code: 2, stdout: /CIPHER_REQUIRE_APPROVAL/ }, 'a command must have the setting of the server')
  t.match((await send([], { CIPHER_REQUIRE_APPROVAL: 'true' })).json(), { already_sent: true })
  t.same(mailed(), readers(3))
})
