import { type SqlBool, sql } from 'kysely'
import type { FolderHold } from '../../../../client/shared/admin/briefings.ts'
import { privateAmong } from '../../../../client/shared/admin/list-rules.ts'
import type { BriefingKind } from '../../../../client/shared/briefing.ts'
import { listNames } from '../../../../client/shared/lists.ts'
import type { Context } from '../../../context.ts'
import { CipherError } from '../../../errors.ts'
import { noticeMail } from '../../../mail/templates/notice.tsx'
import { sha256 } from '../../../tokens.ts'
import { transact } from '../../../transact.ts'
import { queueChatNotice } from '../../chat/queue.ts'
import { sendNextNotice } from '../../chat/sender.ts'
import { deliverBatch } from '../../delivery/deliver-batch.ts'
import { findServer } from '../../delivery/server-record.ts'
import { queueMail, routeOf } from '../../queue/queue.ts'
import { draftOfUpload, heldFileSource } from '../drafts/start.ts'
import type { ReadBriefing } from '../read.ts'
import { storeUpload } from '../uploads/store.ts'
import { redactedWording } from './redact.ts'

export interface Announcement {
  /** What makes it the same trouble on the next run. */
  identity: unknown[]
  title: string
  /** The title without the name of any file or folder. */
  gist: string
  /** It never quotes the document, which may be restricted. */
  reason: string
  /** Whether a file that it names is restricted. */
  namesRestricted?: boolean
  /** Sending a briefing for this day settles it. */
  date: string | null
  /** Kept, so that an admin can open it in the back office. */
  document?: ReadBriefing
  /** The campaign that it may be meant to correct. */
  mayCorrect?: number
}

const tabPath = '/admin/cti'
const mostListed = 20
const isCorrectionMade = sql`exists (
  select 1 from uploads join briefing_revisions as revision using (text_hash)
  where uploads.token = folder_holds.upload_token and revision.is_correction
    and revision.created_at >= folder_holds.created_at
)`
/** One client's briefing does not settle another's hold. The public lists count as one. */
const reachesItsLists = sql<SqlBool>`exists (
  select 1 from json_each(folder_holds.lists) as held
  where iif(held.value in (${sql.join(listNames)}), campaigns.lists != 0,
    held.value in (select value from json_each(campaigns.private_lists)))
)`

/** Tells the sales address, the team chat and the CTI tab, unless they have been told. */
export function announceHold(
  context: Context,
  { identity, title, gist, reason, namesRestricted, date, document, mayCorrect }: Announcement,
  { kind, lists }: { kind: BriefingKind; lists: readonly string[] },
): Promise<void> {
  const { config } = context
  // A rehearsal to the outbox told nobody.
  const key = sha256(
    JSON.stringify([routeOf(config), ...identity, ...(kind === 'daily' ? [] : [kind]), ...privateAmong(lists)]),
  )
  const subject = title.replace(/[\s\p{Cc}]+/gu, ' ')

  return transact(context, async (context) => {
    const { db, clock } = context
    if (await db.selectFrom('folder_holds').select('id').where('key', '=', key).executeTakeFirst()) return

    const outside = await redactedWording(context, { title: subject, reason, gist, namesRestricted }, lists)
    const message = noticeMail(config, {
      subject: outside.title,
      text: outside.reason,
      link: { label: 'Open CTI Briefings', path: tabPath },
    })
    const [mailId = 0] = await queueMail(context, { kind: 'notice', message, recipients: [config.salesEmail] })
    await queueChatNotice(context, { title: outside.title, text: outside.reason, link: tabPath })
    const upload = document && (await storeUpload(context, document, false))
    if (upload)
      await draftOfUpload(
        context,
        'the drop folder',
        { ...upload, briefing: { ...upload.briefing, kind } },
        heldFileSource,
        lists,
      )
    await db
      .insertInto('folder_holds')
      .values({
        key,
        title: subject,
        reason,
        briefing_date: date,
        briefing_kind: kind,
        lists: JSON.stringify(lists),
        may_correct: mayCorrect,
        upload_token: upload?.token,
        mail_id: mailId,
        created_at: clock.now(),
      })
      .execute()
  })
}

/** Without a server, nothing else would send the announcements: this run's, or those that an earlier one could not. */
export async function deliverAnnouncements(context: Context, stop: AbortSignal): Promise<void> {
  if ((await findServer(context))?.isRunning) return
  const { db, clock, logger } = context

  const notices = await db.selectFrom('chat_notices').select('id').where('due_at', '<=', clock.now()).limit(5).execute()
  for (const _notice of notices) await sendNextNotice(context)

  const waiting = await db
    .selectFrom('mails')
    .select('id')
    .where('campaign_id', 'is', null)
    .where((eb) => eb.and({ status: 'waiting', kind: 'notice', is_held: 0, route: routeOf(context.config) }))
    .execute()
  if (waiting.length === 0) return
  const obstacle = await deliverBatch(context, { campaignId: null, mailIds: waiting.map(({ id }) => id) }, { stop })
  if (obstacle) logger.warn(`The mail that announces a hold is still waiting: ${obstacle}`)
}

/** Those that nobody has dismissed or settled, newest first. */
export async function listFolderHolds({ db }: Context): Promise<FolderHold[]> {
  const holds = await db
    .selectFrom('folder_holds')
    .select(['id', 'title', 'reason', 'upload_token as upload_id', 'may_correct as campaign_id', 'created_at'])
    .where('dismissed_at', 'is', null)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('campaigns')
            .select('campaigns.id')
            .whereRef('campaigns.briefing_date', '=', 'folder_holds.briefing_date')
            .whereRef('campaigns.briefing_kind', '=', 'folder_holds.briefing_kind')
            .whereRef('campaigns.created_at', '>=', 'folder_holds.created_at')
            .where(reachesItsLists),
        ),
      ),
    )
    .where(sql<SqlBool>`not ${isCorrectionMade}`)
    .orderBy('id', 'desc')
    .limit(mostListed)
    .execute()
  return holds.map((hold) => ({ ...hold, created_at: new Date(hold.created_at).toISOString() }))
}

export async function dismissFolderHold({ db, clock }: Context, id: number): Promise<void> {
  const dismissal = db.updateTable('folder_holds').set({ dismissed_at: clock.now() }).where('id', '=', id)
  if ((await dismissal.executeTakeFirst()).numUpdatedRows > 0) return
  throw new CipherError('not_found', `There is no hold ${id}.`)
}
