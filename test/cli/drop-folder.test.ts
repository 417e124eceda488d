import { copyFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Paragraph } from 'docx'
import t from 'tap'
import { longDate } from '../../client/shared/dates.ts'
import { listFolderHolds } from '../../server/services/briefings/folder/holds.ts'
import { startChat } from '../support/chat.ts'
import { testContext } from '../support/context.ts'
import { temporaryFolder } from '../support/folders.ts'
import { mailingList, styled, writeBriefing } from '../support/sending.ts'

const sales = 'sales@cipher.example'

/** Times are days and hours of March 2031 in Toronto, such as "03 07:00". The 3rd is a Monday. */
async function office(t) {
  const chat = await startChat(t)
  const env = { ...chat.env, CIPHER_SALES_EMAIL: sales, CIPHER_TIME_ZONE: 'America/Toronto' }
  const { relay, cipher, dataDir } = await mailingList(t, { subscribers: 1, env })
  const context = await testContext(t, { dataDir })
  const folder = temporaryFolder()
  const moment = (time) => new Date(`2031-03-${time.replace(' ', 'T')}-05:00`)
  const touch = (name, time) => utimesSync(join(folder, name), moment(time), moment(time))
  let seen = 0

  return {
    folder,
    chat,
    relay,
    cipher,
    shown: async () => (await listFolderHolds(context)).map(({ title }) => title),
    remove: (name) => rmSync(join(folder, name)),
    write(name, time, content) {
      writeFileSync(join(folder, name), content)
      touch(name, time)
    },
    /** A briefing for a day of the month, or an undated one. */
    async save(name, time, day, story, options = {}) {
      const date = day ? longDate(`2031-03-${day}`) : 'Morning Edition'
      copyFileSync(await writeBriefing(story, { date, ...options }), join(folder, name))
      touch(name, time)
    },
    /** Runs the command with its clock set. `mail` is what the relay got meanwhile. */
    async cron(time, args = [], path = folder) {
      const clock = `const now=Date.now,ahead=${moment(time).getTime()}-now();Date.now=()=>now()+ahead`
      const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(clock)}`
      const run = await cipher(['cti', 'send', path, '--lists', 'general', '--json', ...args], { NODE_OPTIONS })
      const mail = await Promise.all(relay.received.slice(seen).map(({ parse }) => parse()))
      seen = relay.received.length
      const subjects = mail.map(({ to, subject }) => (to[0].address === sales ? `Staff: ${subject}` : subject))
      return { ...run, result: run.json(), mail, outcome: [run.code, ...subjects] }
    },
  }
}

const briefing = (day) => `Cipher Threat Briefing: March ${day}, 2031`
const lastRun = ['--expect-today']

t.test('a week of cron', async (t) => {
  const { cron, save, write, remove, chat, shown } = await office(t)
  const outcome = async (time, args = []) => (await cron(time, args)).outcome

  t.comment('Monday is a normal day')
  await save('monday.docx', '03 06:59:30', '03', 'Monday’s story.')
  write('~$monday.docx', '03 06:00', 'a lock')
  write('notes.txt', '03 06:00', 'not Word')
  t.match(await cron('03 07:00'), { code: 0, result: { nothing_new: true } }, 'a file is left to settle')
  t.same(await outcome('03 07:10'), [0, briefing(3)])
  await save('monday.docx', '03 08:00', '03', 'Monday’s story.', { creator: 'saved again' })
  t.same(await outcome('03 09:00', lastRun), [0])

  t.comment('On Tuesday the analyst is late, and then corrects the file')
  t.same(await outcome('04 09:00', lastRun), [3, 'Staff: No briefing for March 4, 2031'])
  t.same(await outcome('04 09:10', lastRun), [3])
  t.same(await shown(), ['No briefing for March 4, 2031'])
  await save('tuesday.docx', '04 09:30', '04', 'Tuesday’s stroy.')
  t.same(await outcome('04 09:40'), [0, briefing(4)])
  t.same(await shown(), [], 'sending it settles the hold')
  await save('tuesday.docx', '04 09:45', '04', 'Tuesday’s story.')
  t.match(await cron('04 09:50'), { outcome: [3, 'Staff: tuesday.docx was held'], result: { held: ['repeat'] } })

  t.comment('Wednesday has two files, and a draft for Thursday')
  await save('a.docx', '05 06:00', '05', 'One story.')
  await save('b.docx', '05 06:10', '05', 'Another story.')
  await save('thursday.docx', '05 06:20', '06', 'Thursday’s story.')
  const rivals = await cron('05 07:00', ['--allow', 'repeat'])
  t.same(rivals.outcome, [3, 'Staff: More than one briefing is waiting'])
  t.match(rivals.result.error, 'a.docx and b.docx')
  remove('a.docx')
  await save('copy of b.docx', '05 07:05', '05', 'Another story.')
  t.same(await outcome('05 07:10'), [0, briefing(5)])
  t.same(await outcome('05 23:30'), [0], 'it is Thursday in UTC, but not here')
  t.same(await outcome('06 07:00'), [0, briefing(6)])

  t.comment('Friday’s file is held until its owner marks it anew')
  await save('friday.docx', '07 06:00', '07', 'A secret.', { more: [new Paragraph('TLP:AMBER')] })
  const held = await cron('07 07:00')
  t.same(held.outcome, [3, 'Staff: friday.docx was held'])
  t.match(held.mail[0].text, 'TLP:AMBER')
  t.notMatch(held.mail[0].text + JSON.stringify(chat.calls), 'secret.')
  t.same(await outcome('07 07:10'), [3])
  await save('friday.docx', '07 08:00', '07', 'No secret.', { more: [new Paragraph('TLP:CLEAR')] })
  t.same(await outcome('07 09:00', lastRun), [0, briefing(7)])

  t.comment('Nothing happens at the weekend, even if the folder is tidied')
  t.same(await outcome('08 07:00'), [0])
  for (const name of ['b.docx', 'copy of b.docx', 'thursday.docx', 'friday.docx']) remove(name)
  t.same(await outcome('08 07:10', ['--allow', 'repeat']), [0], 'Tuesday’s correction is stale by now')
  t.equal(chat.calls.length, 4, 'the chat heard of each hold once')
  t.same(await shown(), ['tuesday.docx was held'])
})

t.test('an unreadable file is announced once, and holds up no other', async (t) => {
  const { cron, save, write, folder, shown } = await office(t)
  write('broken.docx', '03 06:00', '%PDF-1.7')
  t.same((await cron('03 06:30', ['--dry-run'])).outcome, [2], 'a dry run announces nothing')
  const first = await cron('03 07:00')
  t.same(first.outcome, [2, 'Staff: broken.docx cannot be read'])
  t.match(first.stderr, 'is a PDF')
  t.same(await shown(), ['broken.docx cannot be read'])

  await save('old.docx', '03 05:00', '02', 'Yesterday’s story.')
  await save('undated.docx', '03 07:05', null, 'A story.')
  t.same((await cron('03 07:10')).outcome, [0, 'Cipher Threat Briefing: Today'])
  t.same((await cron('04 09:00', lastRun)).outcome, [3, 'Staff: No briefing for March 4, 2031'], 'it was Monday’s')

  const unmounted = await cron('04 09:00', lastRun, join(folder, 'share'))
  t.same(unmounted.outcome, [2, 'Staff: The drop folder cannot be read'])
})

t.test('old files, and flags that are about one file', async (t) => {
  const { cron, save } = await office(t)
  await save('forgotten.docx', '03 06:00', '03', 'A story.')
  t.same((await cron('11 07:00')).outcome, [0])
  t.match(await cron('03 07:00', ['--date', '2031-03-03']), { code: 2, stderr: /name its file/ })
  t.match(await cron('03 07:00', lastRun, styled), { code: 3, result: { held: ['age'] }, mail: { length: 0 } })
})
