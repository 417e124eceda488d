import { mkdirSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { copyFile } from 'node:fs/promises'
import { join } from 'node:path'
import { sql } from 'kysely'
import { day, hour } from '../../client/shared/durations.ts'
import { flush } from '../../db/files.ts'
import type { Context } from '../../server/context.ts'
import { fileContent } from '../../server/services/briefings/file-content.ts'
import { readBriefing } from '../../server/services/briefings/read.ts'
import { sampleBriefing } from '../../server/services/briefings/sample.ts'
import { startSend } from '../../server/services/campaigns/send.ts'
import { finishCampaigns } from '../../server/services/delivery/advance-campaigns.ts'
import { atMost } from './admin-figures.ts'
import { inContext } from './context.ts'
import type { Figure } from './figure.ts'
import { inTemporaryFolder, runCipher, type Settings } from './harness.ts'
import { startSink } from './smtp-sink.ts'
import { addReaders } from './statistics.ts'

const days = 365
const readers = 5000
const filesInFolder = 7

export function benchGrowth(): Promise<Figure[]> {
  return inTemporaryFolder(async (folder) => {
    const sink = await startSink()
    try {
      const env = {
        CIPHER_DATA_DIR: join(folder, 'data'),
        CIPHER_SMTP_URL: `smtp://127.0.0.1:${sink.port}`,
        CIPHER_MAIL_FROM: 'briefings@cipher.example',
        CIPHER_POSTAL_ADDRESS: '1 Example Street',
        CIPHER_TIME_ZONE: 'UTC',
      }
      const [dropFolder, database] = [join(folder, 'briefings'), join(env.CIPHER_DATA_DIR, 'cipher.db')]
      mkdirSync(dropFolder)
      await runCipher(['seed', '--subscribers', String(readers), '--submissions', '0'], env)
      await inContext(env, (context) => fillYear(context, dropFolder))
      return [
        atMost('A year of daily briefings to 5,000 readers', inMegabytes(database), 250, 'MB'),
        atMost("A mail's row, with its indexes", await inContext(env, bytesOfMail), 110, 'bytes'),
        await timePoll(env, dropFolder),
        ...(await timeBackups(env, database, folder)),
      ]
    } finally {
      sink.close()
    }
  })
}

/** Each day's sample goes through a real send, but its mail is then marked as sent, which saves an hour of SMTP. */
async function fillYear(today: Context, dropFolder: string): Promise<void> {
  await sql`pragma synchronous = off`.execute(today.db)
  const end = today.clock.now() - hour
  for (let daysAgo = days - 1; daysAgo >= 0; daysAgo--) {
    const now = new Date(end - daysAgo * day)
    const context = { ...today, clock: { now: () => now.getTime() } }
    const date = now.toISOString().slice(0, 10)
    const file = await sampleBriefing(date)
    const content = await fileContent(context, await readBriefing(context, file), {})
    const request = { lists: ['general'], allow: ['repeat'], publish: true, actor: 'bench' } as const
    const started = await startSend(context, content, request)
    if ('hold' in started) throw new Error(`The briefing of ${date} was held: ${JSON.stringify(started.hold)}`)

    await sql`update mails set status = 'sent', due_at = 0, finished_at = ${now.getTime()} + id % ${readers} * 100
      where campaign_id = ${started.campaignId}`.execute(context.db)
    await finishCampaigns(context)
    await addReaders(context, started.campaignId)
    if (daysAgo >= filesInFolder) continue
    writeFileSync(join(dropFolder, `${date}.docx`), file)
    utimesSync(join(dropFolder, `${date}.docx`), now, now)
  }
}

async function bytesOfMail({ db }: Context): Promise<number> {
  const { rows } = await sql<{ bytes: number }>`
    select 1.0 * sum(pgsize) / (select count(*) from mails) as bytes
    from dbstat where name in (select name from sqlite_master where tbl_name = 'mails')`.execute(db)
  return rows[0]?.bytes ?? Number.NaN
}

async function timePoll(env: Settings, dropFolder: string): Promise<Figure> {
  const poll = async (): Promise<number> =>
    (await runCipher(['cti', 'send', dropFolder, '--lists', 'general'], env)).seconds
  const baseline = { name: `the one that reads its ${filesInFolder} files`, value: await poll() }
  const value = await poll()
  const name = 'A poll of the drop folder with nothing new'
  return { name, value, unit: 's', baseline, goal: '0.7× or less', met: value <= 0.7 * baseline.value }
}

async function timeBackups(env: Settings, database: string, folder: string): Promise<Figure[]> {
  const [copy, plain, packed] = [join(folder, 'copy.db'), join(folder, 'backup.db'), join(folder, 'backup.db.gz')]
  const startedAt = performance.now()
  await copyFile(database, copy)
  await flush(copy)
  const baseline = { name: 'copying the file', value: (performance.now() - startedAt) / 1000 }
  const time = async (name: string, ...args: string[]): Promise<Figure[]> => {
    const { seconds, peakMiB } = await runCipher(args, env)
    return [{ ...atMost(name, seconds, 60, 's'), baseline }, atMost(`${name}, peak memory`, peakMiB, 200, 'MiB')]
  }
  return [
    ...(await time('A backup', 'backup', plain)),
    ...(await time('A compressed backup', 'backup', packed, '--compress')),
    {
      ...atMost('Its size', inMegabytes(packed), 60, 'MB'),
      baseline: { name: 'a plain one', value: inMegabytes(plain) },
    },
    ...(await time('Restoring it over the database', 'restore', packed)),
  ]
}

function inMegabytes(file: string): number {
  return statSync(file).size / 1e6
}
