import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { Document, HeadingLevel, Packer, Paragraph } from 'docx'
import { convert } from 'html-to-text'
import { contactFormDuring } from './contact-probe.ts'
import type { Figure } from './figure.ts'
import { type Finished, inTemporaryFolder, runCipher, runNode, type Settings, startServer } from './harness.ts'
import { clientLists, spreadOverClientLists } from './private-lists.ts'
import { type Sink, startSink } from './smtp-sink.ts'
import { timeStatistics } from './statistics.ts'

interface Bench {
  folder: string
  briefing: string
  sink: Sink
}

const briefingBytes = 50 * 1024

export function benchSending(): Promise<Figure[]> {
  return inTemporaryFolder(async (folder) => {
    const sink = await startSink()
    try {
      const bench = { folder, sink, briefing: await writeBriefing(folder) }
      const usual = await compareWithPool(bench, 10_000)
      return [usual, ...(await sendToMany(bench, 100_000, usual.value))]
    } finally {
      sink.close()
    }
  })
}

async function compareWithPool(bench: Bench, recipients: number): Promise<Figure> {
  const html = await preview(bench.briefing)
  const messageFile = join(bench.folder, 'message.json')
  writeFileSync(messageFile, JSON.stringify({ subject: 'Briefing', html, text: convert(html) }))
  const script = resolve('scripts/bench/bare-pool.js')
  const bare = await expectMail(bench, recipients, () =>
    runNode([script, messageFile, String(bench.sink.port), String(recipients)]),
  )
  const env = await seedList(bench, recipients)
  const ours = await expectMail(bench, recipients, () => send(bench, env, ['general']))
  return {
    name: `A ${Math.round(html.length / 1024)} KB briefing to ${recipients.toLocaleString('en-US')} recipients`,
    value: recipients / ours.seconds,
    unit: 'mails/s',
    baseline: { name: 'a bare nodemailer pool', value: recipients / bare.seconds },
    goal: '1.5× or more',
    met: bare.seconds >= 1.5 * ours.seconds,
  }
}

async function sendToMany(bench: Bench, recipients: number, usualRate: number): Promise<Figure[]> {
  const name = `${recipients.toLocaleString('en-US')} recipients on ${clientLists.length} lists`
  const env = await seedList(bench, recipients)
  await spreadOverClientLists(env)
  const { peakMiB, seconds } = await expectMail(bench, recipients, () => send(bench, env, clientLists))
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
      send(bench, besideServer, clientLists, '--resend', '1'),
    )
    return [rate, memory, contact, await timeStatistics(env, name)]
  } finally {
    await server.stop()
  }
}

async function seedList({ folder, sink }: Bench, subscribers: number): Promise<Settings> {
  const env = {
    CIPHER_DATA_DIR: join(folder, String(subscribers)),
    CIPHER_SMTP_URL: `smtp://127.0.0.1:${sink.port}`,
    CIPHER_MAIL_FROM: 'briefings@cipher.example',
    CIPHER_POSTAL_ADDRESS: '1 Example Street',
    CIPHER_SEND_RATE: '0',
  }
  await runCipher(['seed', '--subscribers', String(subscribers)], env)
  return env
}

function send({ briefing }: Bench, env: Settings, lists: string[], ...more: string[]): Promise<Finished> {
  return runCipher(['cti', 'send', briefing, '--lists', lists.join(), ...more], env)
}

async function expectMail({ sink }: Bench, expected: number, run: () => Promise<Finished>): Promise<Finished> {
  const before = sink.count()
  const finished = await run()
  if (sink.count() - before !== expected) throw new Error(`${sink.count() - before} of ${expected} messages arrived.`)
  return finished
}

async function preview(briefing: string): Promise<string> {
  return (await runCipher(['cti', 'preview', briefing])).stdout
}

/** Adds stories until the mail's HTML is big enough. */
async function writeBriefing(folder: string): Promise<string> {
  const file = join(folder, 'briefing.docx')
  const sentence = 'Attackers are exploiting the gateway’s flaw, so patch it and review its logs for new accounts. '
  const children = [
    new Paragraph({ text: 'Daily Threat Briefing, December 14, 2026', heading: HeadingLevel.TITLE }),
    new Paragraph({ text: 'Headlines', heading: HeadingLevel.HEADING_1 }),
  ]
  do {
    for (let story = 0; story < 2; story++) {
      children.push(new Paragraph({ text: `Story ${children.length / 2}`, heading: HeadingLevel.HEADING_2 }))
      children.push(new Paragraph(`${sentence.repeat(8)}See CVE-2026-${10_000 + children.length}.`))
    }
    writeFileSync(file, await Packer.toBuffer(new Document({ sections: [{ children }] })))
  } while ((await preview(file)).length < briefingBytes)
  return file
}
