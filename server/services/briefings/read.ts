import { second } from '../../../client/shared/durations.ts'
import { limits } from '../../../client/shared/limits.ts'
import type { Context } from '../../context.ts'
import { readInWorker } from '../../documents/in-worker.ts'
import { decodeMarkdown } from '../../documents/markdown/decode.ts'
import { tangledMarkdown } from '../../documents/refusals.ts'
import { prepareWordFile } from '../../documents/word/prepare.ts'
import { sha256 } from '../../tokens.ts'
import { liveValueWarnings, withIndicators } from '../indicators/attach.ts'
import type { readMarkdownBriefing } from './layout/markdown-reading.ts'
import type { Reading, readWordBriefing } from './layout/reading.ts'

export interface ReadBriefing extends Reading {
  fileHash: string
  /** The date that the file gave, where the briefing may since have been given another. */
  fileDate?: string | null
}

type Setup = Pick<Context, 'config' | 'installation'>

/** A file is Markdown if its name says so, and otherwise Word. */
export async function readBriefing(setup: Setup, content: Uint8Array, name = ''): Promise<ReadBriefing> {
  const reading = await (/\.(md|markdown)$/i.test(name) ? readMarkdown : readWord)(setup, content)
  const found = await withIndicators(setup.config, reading.briefing)
  const briefing = { ...found, warnings: [...found.warnings, ...liveValueWarnings(found)] }
  return { ...reading, briefing, fileHash: sha256(content), fileDate: reading.briefing.date }
}

async function readWord({ config, installation }: Setup, content: Uint8Array): Promise<Reading> {
  const { file, milliseconds } = await prepareWordFile(content)
  const job = { reader: 'wordBriefing', input: { file, dateOrder: config.dateOrder } }
  return readInWorker<typeof readWordBriefing>(installation.documentWorker, job, milliseconds)
}

function readMarkdown({ config: { baseUrl, dateOrder }, installation }: Setup, content: Uint8Array): Promise<Reading> {
  const job = { reader: 'markdownBriefing', input: { text: decodeMarkdown(content), baseUrl, dateOrder } }
  const milliseconds = limits.markdownReadSeconds * second
  return readInWorker<typeof readMarkdownBriefing>(installation.documentWorker, job, milliseconds, tangledMarkdown())
}
