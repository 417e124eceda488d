import { stat } from 'node:fs/promises'
import { dayIn } from '../../client/shared/dates.ts'
import { listNames } from '../../client/shared/lists.ts'
import type { Context } from '../../server/context.ts'
import { CipherError } from '../../server/errors.ts'
import { checkToday } from '../../server/services/briefings/checks.ts'
import type { BriefingOptions } from '../../server/services/briefings/content.ts'
import { fileContent } from '../../server/services/briefings/file-content.ts'
import { deliverAnnouncements } from '../../server/services/briefings/folder/holds.ts'
import { type HeldInFolder, pollFolder } from '../../server/services/briefings/folder/poll.ts'
import { holdUnlessAllowed } from '../../server/services/campaigns/hold.ts'
import { type ExitCode, exitCodes } from '../exit-codes.ts'
import type { Invocation } from '../invocation.ts'
import { terminalLogger } from '../output.ts'
import { hasTerminal } from '../question.ts'
import { describeHold } from '../sending/hold.ts'
import { type Mailer, withMailer } from '../sending/send.ts'
import { stopSignal } from '../stop-signal.ts'
import type { SendOptions } from '../usage/sending.ts'
import { openBriefing } from '../word-file.ts'

type Options = SendOptions & BriefingOptions & { expectToday?: boolean }

export async function send(invocation: Invocation, path: string, options: Options): Promise<ExitCode> {
  // A share that is not mounted looks like a missing file, but cron's owner must hear of it.
  const isFolder = (await stat(path).catch(() => null))?.isDirectory() ?? options.expectToday
  if (isFolder && options.rememberLayout) {
    throw new CipherError('invalid_input', '--remember-layout vouches for one file, so name that file, not a folder.')
  }
  if (isFolder && options.kind === 'alert') {
    throw new CipherError('invalid_input', '--kind alert skips the layout check, so name its file, not a folder.')
  }
  if (isFolder && (options.date !== undefined || options.resend !== undefined)) {
    throw new CipherError(
      'invalid_input',
      '--date and --resend are about one briefing, so name its file, not a folder.',
    )
  }

  return withMailer(invocation, options, async (context, mail) => {
    if (isFolder) return sendFromFolder(invocation, context, mail, path, options)
    const content = await fileContent(context, await openBriefing(invocation, path, options), options)
    const today = dayIn(context.config.timeZone, context.clock.now())
    return holdUnlessAllowed(options.expectToday ? checkToday(content.briefingDate, today) : []) ?? mail(content)
  })
}

async function sendFromFolder(
  { print }: Invocation,
  context: Context,
  mail: Mailer,
  folder: string,
  options: Options,
): Promise<ExitCode | HeldInFolder> {
  const isUnattended = !hasTerminal() && !options.dryRun && !options.test
  try {
    const result = await pollFolder(context, {
      folder,
      kind: options.kind ?? 'daily',
      lists: options.lists ?? listNames,
      expectToday: options.expectToday ?? false,
      isUnattended,
      describe: describeHold,
      async send({ name, document }, isNew) {
        if (isNew) terminalLogger.info(`Taking ${name}`)
        if (isNew) document.briefing.warnings.forEach(terminalLogger.warn)
        return mail(await fileContent(context, document, options))
      },
    })
    if (result !== null) return result
    print({ success: true, campaign_id: null, nothing_new: true }, `There is nothing new to send in ${folder}.`)
    return exitCodes.done
  } finally {
    if (isUnattended) await deliverAnnouncements(context, stopSignal())
  }
}
