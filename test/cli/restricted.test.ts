import { utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { closeContext } from '../../server/context.ts'
import { listFolderHolds } from '../../server/services/briefings/folder/holds.ts'
import { startChat } from '../support/chat.ts'
import { rowsOf } from '../support/contact.ts'
import { testContext } from '../support/context.ts'
import { query } from '../support/database.ts'
import { temporaryFolder } from '../support/folders.ts'
import { addClients, markedFile } from '../support/restricted.ts'
import { mailingList } from '../support/sending.ts'

const date = 'January 5, 2026'

async function office(t) {
  const chat = await startChat(t)
  const list = await mailingList(t, { subscribers: 1, env: chat.env })
  const context = await testContext(t, { dataDir: list.dataDir })
  await addClients(context)
  const folder = temporaryFolder()
  return {
    ...list,
    chat,
    context,
    folder,
    send: (path, lists, ...more) => list.cipher(['cti', 'send', path, '--lists', lists, ...more]),
    save(tlp, into = folder, story = undefined) {
      const path = join(into, 'osprey.docx')
      const anHourAgo = new Date(Date.now() - 3600_000)
      writeFileSync(path, markedFile(tlp, { date, story }))
      utimesSync(path, anHourAgo, anHourAgo)
      return path
    },
  }
}

t.test('a client’s drop folder names neither them nor their file outside the back office', async (t) => {
  const { send, save, folder, chat, relay, context } = await office(t)
  save('AMBER')
  t.match(await send(folder, 'moss'), { code: 3, stderr: /above the ceiling of moss/ })
  const notice = await relay.mailTo('sales@example.com')
  t.equal(notice.subject, 'A briefing in the drop folder was held')
  t.equal(chat.calls.length, 1)
  t.notMatch(JSON.stringify([chat.calls, notice.text]), /moss|osprey/i)
  t.same(JSON.parse((await rowsOf(context, 'briefing_drafts'))[0].fields).lists, ['moss'], 'its draft has its list')

  t.equal((await send(folder, 'acme')).code, 0)
  t.match(await relay.mailTo('acme@example.com'), { subject: /^TLP:AMBER /, attachments: { length: 1 } })
  t.match(await listFolderHolds(context), [{ title: 'osprey.docx was held' }], 'another list’s send does not settle it')
})

t.test('a client’s file in the public folder is not named either', async (t) => {
  const { send, save, folder, chat, relay } = await office(t)
  save('AMBER')
  t.equal((await send(folder, 'general')).code, 3)
  const { subject, text } = await relay.mailTo('sales@example.com')
  t.match(text, 'marked above TLP:CLEAR')
  t.notMatch(JSON.stringify([chat.calls, subject, text]), /osprey/i)
})

t.test('a file that is marked anew is never mailed under the lower marking', async (t) => {
  const { send, save, relay, cipher } = await office(t)
  t.equal((await send(save(null), 'acme')).code, 0)
  t.equal((await send(save('AMBER'), 'moss')).code, 3)
  t.equal((await send(save('AMBER'), 'vault')).code, 0)
  t.match((await relay.mailTo('vault@example.com')).subject, /^TLP:AMBER /)

  const cleared = save('CLEAR')
  t.match(await send(cleared, 'general'), { code: 3, stderr: /only a correction/ })
  t.equal((await cipher(['cti', 'correct', '1', cleared, '--note', 'Released.'])).code, 0)
  t.equal((await send(cleared, 'general')).code, 0)
  t.equal((await relay.mailTo('reader1@example.com')).subject, `Cipher Threat Briefing: ${date}`)
})

t.test('a restore keeps a marking and its pictures private, and brings back no lower ceiling', async (t) => {
  const { send, save, relay, cipher, context } = await office(t)
  const backup = join(temporaryFolder(), 'backup.db')
  const setCeiling = (ceiling) => context.db.updateTable('private_lists').set({ ceiling }).execute()
  await setCeiling('GREEN')
  await cipher(['backup', backup])
  await setCeiling('AMBER')
  t.equal((await send(save('AMBER'), 'moss', '--at', '2099-01-01T08:00')).code, 0)
  await closeContext(context)

  t.equal((await cipher(['restore', backup])).code, 0)
  t.match(await cipher(['campaigns', 'resume', '1']), { code: 3, stderr: /above the ceiling/ })
  t.match(query(context.config.databaseFile, 'select * from unpublished_pictures'), [{ is_private: 1 }])
  t.same(relay.received, [])
})
