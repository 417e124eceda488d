import { plural } from '../../client/shared/plural.ts'
import { CipherError } from '../../server/errors.ts'
import { actOnReport, type Effect } from '../../server/services/bounces/act.ts'
import { listMessageFiles, type MessageFile, messagesIn, messagesInFile } from '../../server/services/bounces/files.ts'
import { readReport } from '../../server/services/bounces/read/read.ts'
import type { Finding, Report } from '../../server/services/bounces/report.ts'
import { confirmDeadAddresses, undoCampaignBounces } from '../../server/services/campaigns/dead-addresses.ts'
import { requireServersSettings } from '../../server/services/delivery/server-record.ts'
import { undoSuppression } from '../../server/services/subscribers/suppression.ts'
import type { ExitCode } from '../exit-codes.ts'
import type { Invocation } from '../invocation.ts'
import { terminalLogger } from '../output.ts'
import { deliverCampaign } from '../sending/campaign.ts'
import { stopSignal } from '../stop-signal.ts'

interface Result {
  file: string
  findings: Finding[]
  effect?: Effect
}

type Messages = AsyncGenerator<{ file: string; message: Buffer }>

const standardInput = '-'
const kindWords: Record<Finding['kind'], string> = {
  hard: 'hard bounce',
  soft: 'soft bounce',
  blocked: 'soft bounce, through no fault of the reader,',
  dropped: 'drop by the relay',
  complaint: 'complaint',
  unsubscribe: 'unsubscribe',
}
/** `--json` keeps to the kinds that scripts already know. */
const jsonKinds: Partial<Record<Finding['kind'], string>> = { blocked: 'soft', dropped: 'soft' }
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

export function undo(
  invocation: Invocation,
  email: string | undefined,
  { campaign }: { campaign?: number },
): Promise<void> {
  if (email !== undefined && campaign === undefined) return undoAddress(invocation, email)
  if (email === undefined && campaign !== undefined) return undoCampaign(invocation, campaign)
  throw new CipherError('invalid_input', 'Name either an address, or a campaign with --campaign ID.')
}

export function confirm(invocation: Invocation, { campaign }: { campaign: number }): Promise<ExitCode> {
  return invocation.withContext(async (context) => {
    await requireServersSettings(context)
    const stop = stopSignal()
    const suppressed = await confirmDeadAddresses(context, campaign, invocation.actor)
    terminalLogger.info(`Suppressed ${plural(suppressed, 'address', 'addresses')}.`)
    return deliverCampaign(invocation, context, campaign, stop)
  })
}

async function undoCampaign({ actor, print, withContext }: Invocation, id: number): Promise<void> {
  const reinstated = await withContext((context) => undoCampaignBounces(context, id, actor))
  const line =
    reinstated > 0
      ? `${plural(reinstated, 'address', 'addresses')} that campaign ${id} suppressed will be mailed again.`
      : `Nobody is suppressed for a bounce of campaign ${id}.`
  print({ campaign_id: id, reinstated }, line)
}

async function undoAddress(invocation: Invocation, email: string): Promise<void> {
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
  return {
    file,
    recipients: findings.flatMap(({ email, kind }) => (email ? [{ email, kind: jsonKinds[kind] ?? kind }] : [])),
    effect,
  }
}

function toLine({ file, findings, effect }: Result): string {
  const said = findings.map(({ email, kind }) => `${kindWords[kind]} for ${email ?? 'an unnamed recipient'}`)
  return `${file}: ${said.join(', ') || 'no bounce or complaint'}${effect ? effectWords[effect] : ''}`
}
