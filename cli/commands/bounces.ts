import { CipherError } from '../../server/errors.ts'
import { actOnReport, type Effect } from '../../server/services/bounces/act.ts'
import { listMessageFiles, type MessageFile, messagesIn, messagesInFile } from '../../server/services/bounces/files.ts'
import { readReport } from '../../server/services/bounces/read/read.ts'
import type { Finding, Report } from '../../server/services/bounces/report.ts'
import { undoSuppression } from '../../server/services/subscribers/suppression.ts'
import type { Invocation } from '../invocation.ts'

interface Result {
  file: string
  findings: Finding[]
  effect?: Effect
}

type Messages = AsyncGenerator<{ file: string; message: Buffer }>

const standardInput = '-'
const kindWords = { hard: 'hard bounce', soft: 'soft bounce', complaint: 'complaint' }
const effectWords: Record<Effect, string> = {
  no_report: '',
  not_ours: ' (ignored: it names no mail of ours)',
  other_recipient: ' (ignored: our mail went to someone else)',
  repeat: ' (already seen)',
  recorded: ' (recorded)',
  suppressed: ' (suppressed)',
}

/** Whatever a message turns out to be, the exit code is 0: a mail server would bounce it on any other. */
export async function ingest(invocation: Invocation, paths: string[], { dryRun }: { dryRun?: boolean }): Promise<void> {
  const isPiped = paths.every((path) => path === standardInput)
  const messages = isPiped ? fromStandardInput() : fromFiles(await listMessageFiles(paths))
  const results = dryRun
    ? await readAll(messages)
    : await invocation.withContext((context) => readAll(messages, (report) => actOnReport(context, report)))
  invocation.print(results.map(toJson), results.map(toLine).join('\n') || 'There are no messages.')
}

export async function undo(invocation: Invocation, email: string): Promise<void> {
  const { reason } = await invocation.withContext((context) => undoSuppression(context, invocation.actor, email))
  invocation.print({ email, status: 'active', reason }, `${email} will be mailed again. It had bounced: ${reason}`)
}

async function* fromStandardInput(): Messages {
  const nothing = new CipherError('invalid_input', 'Pipe a message to standard input, or name files or folders.')
  if (process.stdin.isTTY) throw nothing
  for await (const message of messagesIn(process.stdin)) {
    if (message.length === 0) throw nothing
    yield { file: standardInput, message }
  }
}

async function* fromFiles(files: MessageFile[]): Messages {
  for (const file of files) {
    for await (const message of messagesInFile(file)) yield { file: file.path, message }
  }
}

async function readAll(messages: Messages, act?: (report: Report) => Promise<Effect>): Promise<Result[]> {
  const results: Result[] = []
  for await (const { file, message } of messages) {
    const report = await readReport(message)
    // Copied, since a piece of a string keeps the whole message in memory.
    results.push({ file, findings: structuredClone(report.findings), effect: await act?.(report) })
  }
  return results
}

function toJson({ file, findings, effect }: Result): object {
  return { file, recipients: findings.flatMap(({ email, kind }) => (email ? [{ email, kind }] : [])), effect }
}

function toLine({ file, findings, effect }: Result): string {
  const said = findings.map(({ email, kind }) => `${kindWords[kind]} for ${email ?? 'an unnamed recipient'}`)
  return `${file}: ${said.join(', ') || 'no bounce or complaint'}${effect ? effectWords[effect] : ''}`
}
