import { resolve } from 'node:path'
import type { BriefingKind } from '../../../../client/shared/briefing.ts'
import type { CheckName } from '../../../../client/shared/campaign.ts'
import { dayIn, longDate } from '../../../../client/shared/dates.ts'
import { isRestricted } from '../../../../client/shared/tlp.ts'
import type { Context } from '../../../context.ts'
import { CipherError, causeOf, type ErrorDetails } from '../../../errors.ts'
import { detailsOf, type Held, type SendHold } from '../../campaigns/hold.ts'
import { findHoldAfterRestore } from './after-restore.ts'
import { type Choice, chooseFile } from './choose.ts'
import { type Announcement, announceHold } from './holds.ts'
import { withoutQuotes } from './redact.ts'
import { type DroppedFile, type Scan, scanFolder } from './scan.ts'

interface Poll<Result> {
  folder: string
  kind: BriefingKind
  /** Those that its files go to. Another folder may serve other lists. */
  lists: readonly string[]
  expectToday: boolean
  /** Nobody is watching, so trouble is announced. */
  isUnattended: boolean
  send(file: DroppedFile, isNew: boolean): Promise<Result | Held>
  /** Words a hold for its announcement. */
  describe(hold: SendHold): string
}

/** `fileName` is set if one file was held, and not the folder as a whole. */
export type HeldInFolder = Held & { fileName?: string }

/** One look at the drop folder. Returns the exit code that `send` gave, a hold, or null if there is nothing to send. */
export async function pollFolder<Result extends number>(
  context: Context,
  poll: Poll<Result>,
): Promise<Result | HeldInFolder | null> {
  const { config, clock, logger } = context
  const folder = resolve(poll.folder)
  const today = dayIn(config.timeZone, clock.now())
  const announce = async (announcement: Announcement): Promise<void> => {
    if (poll.isUnattended) await announceHold(context, announcement, poll)
  }
  const hold = async (check: CheckName, announcement: Announcement): Promise<Held> => {
    await announce(announcement)
    return { hold: { kind: 'checks', failed: [{ check, reason: announcement.reason }], canOverride: false } }
  }

  const scan = await scanFolder(context, folder, { remember: poll.isUnattended }).catch(async (error: unknown) => {
    const title = 'The drop folder cannot be read'
    await announce({ identity: ['folder', folder, today], title, gist: title, reason: causeOf(error), date: today })
    throw error
  })
  for (const { name, size, changedAt, fault } of scan.unreadable) {
    logger.warn(`${name}: ${fault}`)
    const date = dayIn(config.timeZone, changedAt)
    await announce({
      identity: ['file', folder, name, size, date],
      title: `${name} cannot be read`,
      gist: 'A file in the drop folder cannot be read',
      reason: fault,
      date,
    })
  }

  const choice = await chooseFile(context, scan.readable, today, poll.kind, poll.lists)
  if (poll.expectToday && choice.date !== today) return hold('age', noBriefing(folder, today, scan))
  if (choice.unsent.length > 1) return hold('repeat', tooManyFiles(choice))
  const afterRestore = await findHoldAfterRestore(context, choice)
  if (afterRestore) return hold('repeat', afterRestore)
  if (choice.unsent.length === 0 && choice.date !== today) requireNewestReadable(scan)

  const file = choice.unsent[0] ?? choice.known
  if (!file) return null
  const result = await poll.send(file, file !== choice.known)
  if (typeof result === 'number') return result
  // The approvers have been told.
  if (result.hold.kind === 'approval') return { ...result, fileName: file.name }
  const told = withoutQuotes(result.hold, file.document)
  await announce(heldFile(file, choice, poll.describe(told), detailsOf(told)))
  if (poll.expectToday && file.isStray) await announce(noBriefing(folder, today, scan))
  return { ...result, fileName: file.name }
}

/** If the last file to arrive cannot be read, it is probably the briefing that is due. */
function requireNewestReadable({ readable, unreadable }: Scan): void {
  const newest = unreadable.find((file) => readable.every(({ changedAt }) => changedAt < file.changedAt))
  if (newest) throw new CipherError('bad_file', `Nothing was sent, since ${newest.name} cannot be read.`)
}

function noBriefing(folder: string, today: string, { settling }: Scan): Announcement {
  const advice =
    settling.length > 0
      ? `Changed in the last minute, and so passed over: ${settling.join(', ')}.`
      : 'Save one there and run the command again, or upload it in the back office.'
  return {
    identity: ['missing', folder, today],
    title: `No briefing for ${longDate(today)}`,
    gist: `No briefing for ${longDate(today)}`,
    reason: `There is no briefing for today, ${longDate(today)}, in ${folder}. ${advice}`,
    date: today,
  }
}

function tooManyFiles({ date, unsent }: Choice): Announcement {
  const names = new Intl.ListFormat('en').format(unsent.map(({ name }) => name).sort())
  return {
    identity: ['rivals', ...unsent.map(({ document }) => document.textHash).sort()],
    title: 'More than one briefing is waiting',
    gist: 'More than one briefing is waiting',
    reason: `${names} are for the same day, ${date}, and none has been sent. Leave only the right one in the folder.`,
    namesRestricted: unsent.some(({ document }) => isRestricted(document.briefing.tlp)),
    date,
  }
}

function heldFile(
  { name, document }: DroppedFile,
  { date }: Choice,
  reason: string,
  details: ErrorDetails,
): Announcement {
  // A correction would be held for its marking too.
  const holds = details.held?.includes('tlp') ? [] : details.holds
  const mayCorrect = holds?.find(({ may_correct }) => may_correct)?.may_correct
  const offer = ` If this file corrects it, open it in CTI Briefings and issue a correction, or run "cipher cti correct ${mayCorrect} FILE".`
  return {
    identity: ['held', document.textHash, details.held, details.campaign_id],
    title: `${name} was held`,
    gist: 'A briefing in the drop folder was held',
    reason: mayCorrect ? reason + offer : reason,
    namesRestricted: isRestricted(document.briefing.tlp),
    date,
    document,
    mayCorrect,
  }
}
