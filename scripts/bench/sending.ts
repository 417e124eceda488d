import { mkdtempSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { convert } from 'html-to-text'
import { contactFormDuring } from './contact-probe.ts'
import type { Figure } from './figure.ts'
import {
  type Finished,
  inTemporaryFolder,
  percentile,
  runCipher,
  runNode,
  type Settings,
  startServer,
} from './harness.ts'
import { clientLists, spreadOverClientLists } from './private-lists.ts'
import { type Sink, startSink } from './smtp-sink.ts'
import { timeStatistics } from './statistics.ts'

interface Bench {
  folder: string
  sink: Sink
}

const briefing = resolve('test/fixtures/briefings/styled.docx')
const turns = 5

export function benchSending(): Promise<Figure[]> {
  return inTemporaryFolder(async (folder) => {
    const sink = await startSink()
    try {
      const bench = { folder, sink }
      const usual = await compareWithPool(bench, 5000)
      return [usual, ...(await sendToMany(bench, 100_000, usual.value))]
    } finally {
      sink.close()
    }
  })
}

async function compareWithPool(bench: Bench, recipients: number): Promise<Figure> {
  const html = (await runCipher(['cti', 'preview', briefing])).stdout
  const messageFile = join(bench.folder, 'message.json')
  writeFileSync(messageFile, JSON.stringify({ subject: 'Briefing', html, text: convert(html) }))
  const script = resolve('scripts/bench/bare-pool.js')
  const rateOf = async (run: () => Promise<Finished>): Promise<number> =>
    recipients / (await expectMail(bench, recipients, run)).seconds
  const bare: number[] = []
  const ours: number[] = []
  for (let turn = 0; turn < turns; turn++) {
    bare.push(await rateOf(() => runNode([script, messageFile, String(bench.sink.port), String(recipients)])))
    const env = await seedList(bench, recipients)
    ours.push(await rateOf(() => send(env, ['general'])))
  }
  const baseline = { name: 'a bare nodemailer pool', value: percentile(bare, 50) }
  const value = percentile(ours, 50)
  const name = `The sample briefing to ${recipients.toLocaleString('en-US')} recipients`
  return { name, value, unit: 'mails/s', baseline, goal: '2× or more', met: value >= 2 * baseline.value }
}

async function sendToMany(bench: Bench, recipients: number, usualRate: number): Promise<Figure[]> {
  const name = `${recipients.toLocaleString('en-US')} recipients on ${clientLists.length} lists`
  const env = await seedList(bench, recipients)
  await spreadOverClientLists(env)
  const { peakMiB, seconds } = await expectMail(bench, recipients, () => send(env, clientLists))
  const memory = { name: `Peak memory for ${name}`, value: peakMiB, unit: 'MiB', goal: 'under 250', met: peakMiB < 250 }
  const rate = {
    name: `The same to ${name}`,
    value: recipients / seconds,
    unit: 'mails/s',
    baseline: { name: 'the shorter list', value: usualRate },
    goal: '0.8× or more',
    met: recipients / seconds >= 0.8 * usualRate,
  }

  const server = await startServer({ ...env, CIPHER_TRUST_PROXY: '127.0.0.1' })
  try {
    const besideServer = { ...env, CIPHER_PORT: new URL(server.url).port }
    const contact = await contactFormDuring(server.url, `a send to ${name}`, () =>
      send(besideServer, clientLists, '--resend', '1'),
    )
    return [rate, memory, contact, await timeStatistics(env, name)]
  } finally {
    await server.stop()
  }
}

async function seedList({ folder, sink }: Bench, subscribers: number): Promise<Settings> {
  const env = {
    CIPHER_DATA_DIR: mkdtempSync(join(folder, 'data-')),
    CIPHER_SMTP_URL: `smtp://127.0.0.1:${sink.port}`,
    CIPHER_MAIL_FROM: 'briefings@cipher.example',
    CIPHER_POSTAL_ADDRESS: '1 Example Street',
    CIPHER_SEND_RATE: '0',
  }
  await runCipher(['seed', '--subscribers', String(subscribers)], env)
  return env
}

function send(env: Settings, lists: string[], ...more: string[]): Promise<Finished> {
  return runCipher(['cti', 'send', briefing, '--lists', lists.join(), ...more], env)
}

async function expectMail({ sink }: Bench, expected: number, run: () => Promise<Finished>): Promise<Finished> {
  const before = sink.count()
  const finished = await run()
  if (sink.count() - before !== expected) throw new Error(`${sink.count() - before} of ${expected} messages arrived.`)
  return finished
}
