import { hour, minute, second } from '../../client/shared/durations.ts'
import type { Context } from '../context.ts'
import { repeat } from '../wait.ts'
import { pruneLogins } from './admins/prune.ts'
import { pollBounceMailbox } from './bounces/mailbox.ts'
import { dismissMendedSenderAlerts } from './bounces/sender-alerts.ts'
import { watchDigest } from './briefings/digest/missed.ts'
import { refreshAsItStarts } from './briefings/digest/refresh.ts'
import { addIndicatorsToOlderPages } from './briefings/downloads/older-pages.ts'
import { removeStaleReadings } from './briefings/folder/stale-readings.ts'
import { runChatNotices } from './chat/sender.ts'
import { runSender } from './delivery/sender.ts'
import { recordServer, serverRecordInterval } from './delivery/server-record.ts'
import { removeCopiesOnDisk } from './privacy/copies-on-disk.ts'
import { forgetUnconfirmed } from './privacy/unconfirmed.ts'
import { pruneQuotas } from './quotas.ts'
import { wipeMailOfDeletedSubmissions } from './submissions/mail.ts'

const restartDelay = 5 * second

/** All that the server does besides answering. A job that fails is started again, and takes no other with it. */
export async function runBackgroundWork(context: Context, stop: AbortSignal): Promise<void> {
  const { logger, config } = context
  if (config.transport === 'outbox') logger.info(`No relay is set, so mail is written to ${config.outboxDir}`)
  if (config.transport === 'none') logger.warn('Mail will wait: this site is public, and CIPHER_SMTP_URL is not set.')

  await Promise.all([
    repeat(logger, restartDelay, stop, () => runSender(context, 'everything', stop, refreshAsItStarts)),
    repeat(logger, restartDelay, stop, () => runChatNotices(context, stop)),
    repeat(logger, minute, stop, () => pollBounceMailbox(context, stop)),
    repeat(logger, serverRecordInterval, stop, () => recordServer(context, 'running')),
    repeat(logger, minute, stop, () => wipeMailOfDeletedSubmissions(context)),
    repeat(logger, minute, stop, () => dismissMendedSenderAlerts(context)),
    repeat(logger, 5 * minute, stop, () => watchDigest(context)),
    repeat(logger, hour, stop, () => addIndicatorsToOlderPages(context, stop)),
    repeat(logger, hour, stop, () => pruneQuotas(context)),
    repeat(logger, hour, stop, () => pruneLogins(context)),
    repeat(logger, hour, stop, () => forgetUnconfirmed(context)),
    repeat(logger, hour, stop, () => removeStaleReadings(context)),
    repeat(logger, second, stop, () => removeCopiesOnDisk(context)),
  ])
}
