import { day, hour, minute, second } from '../../../client/shared/durations.ts'
import { readMeta, writeMeta } from '../../../db/meta.ts'
import type { Row } from '../../../db/tables.ts'
import { chatPayload } from '../../chat/formats.ts'
import { postToWebhook, retryAfterDelay, type WebhookFailure, webhookTimeout } from '../../chat/webhook.ts'
import type { Context } from '../../context.ts'
import { causeOf } from '../../errors.ts'
import { transact } from '../../transact.ts'
import { wait } from '../../wait.ts'
import { dismissAlert, raiseAlert } from '../alerts.ts'

/** Slack takes about one message a second. */
const pace = second
const longestBackOff = 10 * minute
/** A mistaken Retry-After must not silence the chat for good. */
const longestPause = 6 * hour
const giveUpDays = 3
const failuresBeforeAlert = 3
const pauseKey = 'chat_paused_until'

export async function runChatNotices(context: Context, stop: AbortSignal): Promise<void> {
  while (context.config.chatWebhookUrl && !stop.aborted) {
    await sendNextNotice(context).catch((error: unknown) => {
      context.logger.error(`Cannot work through the team chat's queue: ${causeOf(error)}.`)
    })
    await wait(pace, stop)
  }
}

/** Tries the notice that has been due longest, if there is one. */
export async function sendNextNotice(context: Context): Promise<void> {
  const { chatWebhookUrl, chatFormat } = context.config
  if (!chatWebhookUrl || (await isPaused(context))) return
  const notice = await claimNotice(context)
  if (!notice) return

  const failure = await postToWebhook(chatWebhookUrl, chatPayload(chatFormat, notice))
  if (failure) return transact(context, (context) => recordFailure(context, notice, failure))
  await removeNotice(context, notice.id)
  await dismissAlert(context, 'chat_failing')
}

async function isPaused({ db, clock }: Context): Promise<boolean> {
  const pause = await readMeta(db, pauseKey)
  return Number(pause) > clock.now()
}

/** Postpones it for the length of a call, so that a second server leaves it alone and a crash only delays it. */
async function claimNotice({ db, clock }: Context): Promise<Row<'chat_notices'> | undefined> {
  const now = clock.now()
  const due = await db
    .selectFrom('chat_notices')
    .select('id')
    .where('due_at', '<=', now)
    .orderBy('due_at')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst()
  if (!due) return undefined
  return db
    .updateTable('chat_notices')
    .set({ due_at: now + webhookTimeout + pace })
    .where('id', '=', due.id)
    .where('due_at', '<=', now)
    .returningAll()
    .executeTakeFirst()
}

async function recordFailure(context: Context, notice: Row<'chat_notices'>, failure: WebhookFailure): Promise<void> {
  const now = context.clock.now()
  const pause = Math.min(retryAfterDelay(failure.retryAfter, now), longestPause)
  // Retry-After speaks for the whole webhook, so it holds back every notice.
  if (pause > 0) {
    await writeMeta(context.db, pauseKey, String(now + pause))
  }

  if (now - notice.created_at >= giveUpDays * day) {
    await removeNotice(context, notice.id)
    const message = `A notice for the team chat was dropped after ${giveUpDays} days: ${failure.cause}.`
    return raiseAlert(context, 'chat_notice_dropped', message)
  }

  const failures = notice.failures + 1
  const dueAt = now + Math.min(2 ** notice.failures * second, longestBackOff)
  await context.db.updateTable('chat_notices').set({ failures, due_at: dueAt }).where('id', '=', notice.id).execute()
  if (failures >= failuresBeforeAlert) {
    const advice = 'Check CIPHER_CHAT_WEBHOOK_URL and CIPHER_CHAT_FORMAT.'
    await raiseAlert(context, 'chat_failing', `The team chat is not taking notices: ${failure.cause}. ${advice}`)
  }
}

async function removeNotice({ db }: Context, id: number): Promise<void> {
  await db.deleteFrom('chat_notices').where('id', '=', id).execute()
}
