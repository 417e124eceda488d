import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import t from 'tap'
import { runCipher } from '../support/cli.ts'
import { temporaryFolder } from '../support/folders.ts'
import {
  delayNotice,
  feedback,
  hardBounce,
  recipientFields,
  softBounce,
  someMail,
  statusReport,
  vacationReply,
} from '../support/reports.ts'
import { mailingList } from '../support/sending.ts'

function folderOf(files) {
  const folder = temporaryFolder()
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

t.test('of a vacation reply, a delay and a report that comes twice, only the report suppresses, once', async (t) => {
  const { relay, dataDir, env, cipher, send, stats, inactive } = await mailingList(t, { subscribers: 2 })
  await send()
  const mail = relay.received.find(({ to }) => to === 'reader1@example.com')
  const pipe = (input, ...args) => runCipher(['bounces', 'ingest', ...args], { dataDir, env, input })

  await pipe(hardBounce(mail), '--dry-run')
  const harmless = await cipher(['bounces', 'ingest', folderOf({ a: vacationReply(mail), b: delayNotice(mail) })])
  t.match(harmless, { code: 0, stdout: /a: no bounce or complaint\n.*b: no bounce or complaint\n$/ })
  t.same(await inactive(), [])

  t.match(await pipe(hardBounce(mail)), { code: 0, stdout: '-: hard bounce for reader1@example.com (suppressed)\n' })
  t.same(await inactive(), ['reader1@example.com bounced'])

  const undone = await cipher(['bounces', 'undo', mail.to])
  t.match(undone, { code: 0, stdout: /will be mailed again.*550 5\.1\.1 User unknown/ })
  t.same((await pipe(hardBounce(mail), '--json')).json(), [
    { file: '-', recipients: [{ email: mail.to, kind: 'hard' }], effect: 'repeat' },
  ])
  t.same(await inactive(), [])
  t.match((await stats()).statistics, { sent: 2, delivered: 1, bounced: 1 })
  t.match(await cipher(['bounces', 'undo', mail.to]), { code: 2, stderr: /is active, so there is no bounce to undo/ })

  const mistyped = await cipher(['bounces', 'ingest', folderOf({ a: feedback(mail) }), 'missing.eml'])
  t.match(mistyped, { code: 2, stderr: /missing\.eml: there is no such file/ })
  t.same(await inactive(), [], 'a mistyped path changes nothing')
})

t.test('a dry run reads a Maildir and an mbox, and needs no database', async (t) => {
  const fromLine = 'From MAILER-DAEMON Mon Dec 14 08:00:00 2026\n'
  const withFromLine = { ...someMail, raw: fromLine + someMail.raw }
  const folder = folderOf({
    'Maildir/cur/1:2,S': hardBounce(someMail),
    'Maildir/new/2': feedback(someMail),
    'Maildir/new/3': statusReport(someMail, recipientFields(someMail.to, '5.7.26', '550 5.7.26 DKIM failed')),
    'Maildir/tmp/3': hardBounce(someMail),
    'Maildir/dovecot-uidlist': '3 V1 N3',
    mbox: `${fromLine}${softBounce(withFromLine)}\n${fromLine}${vacationReply(someMail)}`,
  })
  const dataDir = join(folder, 'data')
  const result = await runCipher(['bounces', 'ingest', folder, '--dry-run', '--json'], { dataDir })

  const email = someMail.to
  t.strictSame(
    result.json().map((entry) => ({ ...entry, file: relative(folder, entry.file) })),
    [
      { file: 'Maildir/cur/1:2,S', recipients: [{ email, kind: 'hard' }] },
      { file: 'Maildir/new/2', recipients: [{ email, kind: 'complaint' }] },
      { file: 'Maildir/new/3', recipients: [{ email, kind: 'soft' }] },
      { file: 'mbox', recipients: [{ email, kind: 'soft' }] },
      { file: 'mbox', recipients: [] },
    ],
  )
  t.match(await runCipher(['bounces', 'ingest', folder], { dataDir }), { code: 2, stderr: dataDir })
  t.notOk(existsSync(dataDir))
})

t.test('empty input is bad usage', async (t) => {
  const result = await runCipher(['bounces', 'ingest', '--dry-run'], { dataDir: temporaryFolder() })
  t.match(result, { code: 2, stderr: /Pipe a message/ })
})
