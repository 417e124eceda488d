import assert from 'node:assert/strict'
import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import t, { type Test } from 'tap'
import { ann } from '../support/admin.ts'
import { query } from '../support/database.ts'
import { deploy } from '../support/deployment.ts'
import { temporaryFolder } from '../support/folders.ts'
import { gate } from '../support/relay.ts'
import { markedFile } from '../support/restricted.ts'
import { until } from '../support/until.ts'

// The manual's cron lines, from Monday, March 8, 2027. The clocks go forward on the 14th.

const firm = await deploy(t, { CIPHER_REQUIRE_APPROVAL: 'true', CIPHER_WEEKLY_DIGEST: 'true' })
const { cipher, cron, relay, asAnn, dropFolder, backups, dataDir } = firm
const clientFolder = temporaryFolder()
const dailyReaders = Array.from({ length: 12 }, (_, index) => `daily${index}`)

const rows = (statement: string) => query(join(dataDir, 'cipher.db'), statement)
const poll = () => cron(/send.*general$/)
const pollForClient = () => cron(/send.*general$/, { '/srv/briefings': clientFolder, general: 'acme' })
const allMailed = () =>
  until(() => {
    const mails = "select 1 from mails where status in ('waiting', 'sending')"
    return rows(`${mails} union select 1 from campaigns where status = 'sending'`).length === 0
  })

async function at(day: number, time: string): Promise<void> {
  await allMailed()
  firm.setClock(`2027-03-${String(day).padStart(2, '0')}T${time}`)
}

function drop(folder: string, day: number, name: string, tlp: string | null = null): string {
  const path = join(folder, `${name}.docx`)
  const story = `${tlp ? 'Kestrel' : 'Osprey'} is using CVE-2026-7001, says the report "${name}".`
  firm.drop(path, markedFile(tlp, { story, date: `March ${day}, 2027` }))
  return path
}

/** Approves what a run has asked for, and returns the campaign's id. */
async function approve(run: ReturnType<typeof cipher>, beforehand: () => unknown = allMailed): Promise<string> {
  const { code, stderr } = await run
  const [, id = ''] = /waits for approval.*open=(\d+)/.exec(stderr) ?? []
  await beforehand()
  assert.deepEqual([code, (await asAnn(`/api/campaigns/${id}/approve`)).success], [3, true], stderr)
  return id
}

async function unsubscribe(name: string): Promise<void> {
  await allMailed()
  const [{ token }] = rows(`select token from subscribers where email = '${name}@example.com'`)
  await asAnn(`/api/newsletter/unsubscribe/${token}`)
}

function sendDaily(day: number, beforehand?: () => unknown): Promise<string> {
  drop(dropFolder, day, `daily ${day}`)
  return approve(poll(), beforehand)
}

firm.setClock('2027-03-08T01:00')
await cipher(['admin', 'create', ann.username, '--email', ann.email, '--password-stdin'], ann.password)
await cipher(['lists', 'create', 'acme', '--title', 'Acme', '--tlp', 'amber'])
const members = ['weekly,general,weekly', 'client,acme,daily', 'weekly.client,"acme,general",weekly']
const lines = [...dailyReaders.map((name) => `${name},general,daily`), ...members]
const csv = ['email,lists,cadence', ...lines.map((line) => line.replace(',', '@example.com,'))].join('\n')
await cipher(['subscribers', 'import', '-'], csv)
let server = await firm.serve()

const mornings: Record<number, (t: Test) => Promise<unknown>> = {
  async 8(t) {
    t.equal((await cron(/kev/)).code, 0)
    await sendDaily(8)
  },

  async 9(t) {
    const held = gate()
    await sendDaily(9, async () => {
      await allMailed()
      const third = relay.received.length + 3
      relay.on.accepted = () => (relay.received.length >= third ? held.wait() : undefined)
    })
    await until(() => held.waiting === 5)
    server.child.kill('SIGKILL')
    await server.finished
    held.open()
    t.match(await poll(), { code: 4, stdout: '7 of 12 sent, 5 unknown' }, "cron finishes a killed server's send")
    server = await firm.serve()
  },

  async 10(t) {
    const id = await sendDaily(10)
    await allMailed()
    const mended = drop(dropFolder, 10, 'mended')
    t.match(await poll(), { code: 3, stderr: /repeat check/ })
    await approve(cipher(['cti', 'correct', id, mended, '--note', 'It was wrong.', '--notify']))
  },

  async 11() {
    await unsubscribe('daily0')
    drop(clientFolder, 11, 'advisory', 'AMBER')
    await approve(pollForClient())
  },

  12: () => sendDaily(12),

  async 16(t) {
    await sendDaily(16)
    await unsubscribe('daily1')
    await server.stop()
    const latest = join(backups, readdirSync(backups).sort().at(-1))
    t.match(await cipher(['restore', latest]), { code: 0, stdout: '1 opt-out, the progress of 1 campaign' })
    server = await firm.serve()
    t.match(await pollForClient(), { code: 0, stdout: 'Already sent' })
    t.match(await cipher(['doctor']), { code: 0, stdout: `hours ago, to ${latest}` }, 'it knows of the latest backup')
  },

  async 19(t) {
    await sendDaily(19)
    await allMailed()
    const misplaced = drop(dropFolder, 19, 'misplaced', 'AMBER')
    t.match(await poll(), { code: 3, stderr: /tlp check/ })
    rmSync(misplaced)
  },
}

t.test('in a fortnight of cron, everyone gets their own mail once', async (t) => {
  for (let day = 8; day <= 22; day++) {
    await at(day, '03:30')
    t.equal((await cron(/backup/)).code, 0)
    if (!mornings[day]) continue
    await at(day, '06:00')
    await mornings[day](t)
    await at(day, '10:00')
    t.equal((await cron(/expect-today/)).code, day === 11 ? 3 : 0)
    if (day !== 12 && day !== 19) continue
    await at(day, '16:00')
    await approve(cron(/digest/))
  }

  const subjects: Record<string, string[]> = {}
  for (const { to, parse } of relay.received.filter(({ to }) => to !== ann.email)) {
    const { subject, text } = await parse()
    const name = to.replace('@example.com', '')
    subjects[name] = [...(subjects[name] ?? []), subject]
    if (text.includes('Kestrel') || subject.startsWith('TLP')) t.match([subject, text], [/^TLP:AMBER/, 'Kestrel'])
    if (text.includes('The tlp check')) t.notMatch(text, 'cti correct', 'no correction is offered that would be held')
  }
  const daily = (day: number): string => `Cipher Threat Briefing: March ${day}, 2027`
  const dailies = [daily(8), daily(9), daily(10), `Correction: ${daily(10)}`, daily(12), daily(16), daily(19)]
  const digests = ['6 – 12', '13 – 19'].map((days) => `Cipher Weekly Digest: March ${days}, 2027`)
  const restricted = `TLP:AMBER ${daily(11)}`
  t.strictSame(subjects, {
    ...Object.fromEntries(dailyReaders.map((name) => [name, dailies])),
    daily0: dailies.slice(0, 4),
    daily1: dailies.slice(0, 6),
    weekly: digests,
    client: [restricted],
    'weekly.client': [restricted, ...digests],
    sales: ['mended.docx was held', 'No briefing for March 11, 2027', 'A briefing in the drop folder was held'],
  })
  t.equal(readdirSync(backups).length, 14)
})
