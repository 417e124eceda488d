import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Document, HeadingLevel, Packer, Paragraph } from 'docx'
import { runCipher, startCipher } from './cli.ts'
import { fixture, temporaryFolder } from './folders.ts'
import { startRelay } from './relay.ts'

export const styled = fixture('briefings/styled.docx')

export function readers(count) {
  return Array.from({ length: count }, (_, index) => `reader${index + 1}@example.com`).sort()
}

/** A data folder with demo subscribers and a relay, and ways to run commands on the two. */
export async function mailingList(t, { subscribers = 12, env: chosen = {}, ...relayOptions } = {}) {
  const relay = await startRelay(t, relayOptions)
  const dataDir = temporaryFolder()
  const env = { ...relay.env, ...chosen }
  const options = (extra) => ({ dataDir, env: { ...env, ...extra } })
  const cipher = (args, extra = {}) => runCipher(args, options(extra))
  const start = (args, extra = {}) => {
    const started = startCipher(args, options(extra))
    t.teardown(() => started.child.kill('SIGKILL'))
    return started
  }
  const sendArgs = (args) => [
    'cti',
    'send',
    styled,
    ...(args.includes('--lists') ? [] : ['--lists', 'general']),
    '--json',
    ...args,
  ]
  await cipher(['seed', '--subscribers', String(subscribers)])

  return {
    relay,
    dataDir,
    env,
    cipher,
    start,
    send: (args = [], extra = {}) => cipher(sendArgs(args), extra),
    startSend: (args = [], extra = {}) => start(sendArgs(args), extra),
    stats: async (id = 1) => (await cipher(['campaigns', 'stats', String(id), '--json'])).json(),
    campaigns: async () => (await cipher(['campaigns', 'list', '--json'])).json(),
    /** The addresses that are no longer active. */
    async inactive() {
      const rows = (await cipher(['subscribers', 'export'])).stdout.trim().split(/\r?\n/).slice(1)
      return rows.map((row) => row.split(',').slice(0, 2).join(' ')).filter((row) => !row.endsWith(' active'))
    },
  }
}

/** Writes a small briefing, and returns its path. */
export async function writeBriefing(story, { date = 'December 14, 2026', creator = 'test', more = [] } = {}) {
  const children = [
    new Paragraph({ text: `Daily Threat Briefing, ${date}`, heading: HeadingLevel.TITLE }),
    new Paragraph({ text: 'Headlines', heading: HeadingLevel.HEADING_1 }),
    new Paragraph({ text: 'A story', heading: HeadingLevel.HEADING_2 }),
    new Paragraph(story),
    ...more,
  ]
  const path = join(temporaryFolder(), 'brief.docx')
  writeFileSync(path, await Packer.toBuffer(new Document({ creator, sections: [{ children }] })))
  return path
}
