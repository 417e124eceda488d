import { copyFileSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { temporaryFolder } from '../support/folders.ts'
import { mailingList, writeBriefing } from '../support/sending.ts'
import { saveFile } from '../support/subscribers.ts'

t.jobs = 2

/** With kim on acme, and one reader of the public lists. */
async function firm(t) {
  const world = await mailingList(t, { subscribers: 1 })
  const add = (email, lists) => world.cipher(['subscribers', 'add', email, '--lists', lists, '--consent', 'MSA'])
  await world.cipher(['lists', 'create', 'acme', '--title', 'Acme Corp', '--tlp', 'amber+strict'])
  await add('kim@example.com', 'acme')
  return { ...world, add }
}

t.test('lists are made, filled, shown and removed', async (t) => {
  const { cipher, add, relay } = await firm(t)
  t.match(await cipher(['lists', 'create', 'acme', '--title', 'Again']), { code: 2, stderr: /already a list/ })
  t.match(await add('lee@example.com', 'acne'), { code: 2, stderr: /no list called "acne"/ })
  const file = saveFile('Email,Name,Status\nlee@example.com,Lee,active\npat@example.com,Pat,unsubscribed')
  t.match(await cipher(['subscribers', 'import', file, '--lists', 'acme']), { code: 0, stderr: /not kept: "Name"/ })
  t.match(await add('pat@example.com', 'acme'), { code: 0, stdout: /a confirmation is mailed instead/ })
  t.same(relay.recipients(), ['pat@example.com'])

  t.match((await cipher(['lists', 'list'])).stdout, /\nacme +private +AMBER\+STRICT +2 +Acme Corp\n/)
  t.match((await cipher(['subscribers', 'show', 'kim@example.com'])).stdout, /added +admin +cli:\S+ +acme +MSA/)
  t.match(await cipher(['lists', 'remove', 'acme']), { code: 0, stdout: /which had 2 members/ })
})

t.test('a briefing repeats another only where they share a list, or both are public', async (t) => {
  const { cipher, relay } = await firm(t)
  const send = async (file, lists) => (await cipher(['cti', 'send', file, '--lists', lists, '--json'])).json()
  const [open, own, other] = await Promise.all(
    ['For all.', 'For Acme.', 'Another.'].map((story) => writeBriefing(story)),
  )
  t.has(await send(open, 'general'), { status: 'sent' })
  // A client's drop folder is not silenced by that day's public briefing either.
  const folder = temporaryFolder()
  copyFileSync(own, join(folder, 'brief.docx'))
  const settled = new Date(Date.now() - 300_000)
  utimesSync(join(folder, 'brief.docx'), settled, settled)
  t.has(await send(folder, 'acme'), { status: 'sent' })

  t.has(await send(other, 'acme'), { held: ['repeat'] })
  t.has(await send(other, 'devsecops'), { held: ['repeat'] })
  t.has(await send(open, 'general,acme'), { held: ['repeat'] }, 'also when the list is added later')
  t.same(relay.recipients(), ['kim@example.com', 'reader1@example.com'])
})
