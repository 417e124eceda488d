import { sql } from 'kysely'
import { withoutLists } from '../../../../client/shared/admin/list-rules.ts'
import { copyRow, copyRows, replacedDb } from '../../../../db/replaced.ts'
import type { Context } from '../../../context.ts'
import { hasNotHad, isMailable } from '../../campaigns/audience.ts'
import { cadenceOf } from '../../campaigns/cadence.ts'
import { listsOf, listsToEnrol, toEnrol } from '../../campaigns/lists.ts'
import { type Campaign, isUnstarted, requireCampaign } from '../../campaigns/status.ts'
import { carryPictures } from '../../pictures.ts'
import { carryCampaignMails, markLostMailsUnknown } from '../../queue/carry-over.ts'
import { readProgress } from '../../queue/progress.ts'
import { storeMessage } from '../../queue/queue.ts'
import { skipWaitingMail } from '../../queue/status.ts'
import { toStored } from '../../subscribers/list-mask.ts'
import { carryRequests, dropOurDraft, isApprovedInBackup } from './approvals.ts'
import { carryBriefing, carryMessages } from './revisions.ts'

interface CarriedCampaigns {
  count: number
  /** The ids of those that have readers whose mail could not be read. */
  inDoubt: number[]
}

/** What was sent stays sent, so that neither cron nor an admin who resumes a campaign mails anyone twice. */
export async function carryCampaigns(
  context: Context,
  { hasLostMails }: { hasLostMails: boolean },
): Promise<CarriedCampaigns> {
  const ourIds = new Map<number | null, number>()
  const carried: CarriedCampaigns = { count: 0, inDoubt: [] }
  await carryMailsOfLostCampaigns(context)
  for (const theirs of await listTheirCampaigns(context)) {
    const content_key = await carryBriefing(context, theirs.content_key)
    const resend_of = ourIds.get(theirs.resend_of) ?? null
    if (await isApprovedInBackup(context, { ...theirs, content_key })) continue
    await dropOurDraft(context, { ...theirs, content_key })
    const known = await findSame(context, { ...theirs, content_key, resend_of })
    const ours = known ?? (await copyCampaign(context, { ...theirs, content_key, resend_of }))
    ourIds.set(theirs.id, ours.id)
    await carryRequests(context, theirs.id, ours.id)
    if (ours.is_unapproved) continue
    await carryMessages(context, theirs, ours)
    const wasFinished = known?.status === 'sent' && theirs.status === 'sent' && known.sent_at === theirs.sent_at
    if (!wasFinished) {
      await carryCampaignMails(context, theirs.id, ours)
      await carryActivity(context, theirs.id, ours.id)
      const isInDoubt = hasLostMails && (await markReadersInDoubt(context, theirs, ours, known)) > 0
      await mergeState(context, ours, theirs, isInDoubt)
      if (isInDoubt) carried.inDoubt.push(ours.id)
      carried.count++
    }
    // A report can come days after its campaign has finished.
    await carrySoftBounces(context, theirs.id, ours.id)
  }
  // A briefing that was taken off the site stays off.
  await sql`
    update main.archive set state = 'withdrawn'
    where slug in (select slug from replaced.archive where state = 'withdrawn')`.execute(context.db)
  await carryPictures(context)
  return carried
}

/** One whose text was lost to damage comes as cancelled, so that nothing can mail it blank. */
async function listTheirCampaigns({ db }: Context): Promise<Campaign[]> {
  const campaigns = await replacedDb(db).selectFrom('campaigns').selectAll().orderBy('id').execute()
  const { rows: blank } = await sql<{ id: number }>`
    select id from replaced.campaigns as theirs
    where message_id not in (select id from replaced.messages)
      and not exists (select 1 from main.campaigns where id = theirs.id and created_at = theirs.created_at)`.execute(db)
  const cancellation = {
    status: 'cancelled',
    paused_by: null,
    reason: 'Its text was lost in a damaged database.',
  } as const
  return campaigns.map((one) => (blank.some(({ id }) => id === one.id) ? { ...one, ...cancellation } : one))
}

/** Damage may take a campaign's row and leave its mails. If the backup has that row, they still say who has had it. */
async function carryMailsOfLostCampaigns(context: Context): Promise<void> {
  const { rows } = await sql<Campaign>`
    select * from main.campaigns as ours
    where status != 'sent' and id not in (select id from replaced.campaigns)
      and exists (select 1 from replaced.mails where campaign_id = ours.id and message_id = ours.message_id)`.execute(
    context.db,
  )
  for (const ours of rows) await carryCampaignMails(context, ours.id, ours)
}

/** Whoever is on a list that was started after the backup should have a mail, as should whoever has one in the backup. */
function markReadersInDoubt(context: Context, theirs: Campaign, ours: Campaign, backedUp?: Campaign): Promise<number> {
  const started = isUnstarted(theirs) ? enrolledLists(theirs) : listsOf(theirs)
  const lists = withoutLists(started, backedUp ? enrolledLists(backedUp) : [])
  return markLostMailsUnknown(
    context,
    theirs.id,
    ours,
    sql`${isMailable(context.config, lists, cadenceOf(ours))} and ${hasNotHad(ours)}`,
  )
}

function enrolledLists(campaign: Campaign): string[] {
  return withoutLists(listsOf(campaign), listsToEnrol(campaign))
}

function findSame({ db }: Context, theirs: Campaign): Promise<Campaign | undefined> {
  const { content_key, route, created_at, resend_of } = theirs
  const family = db
    .selectFrom('campaigns')
    .selectAll()
    .where((eb) => eb.and({ content_key, route }))
  const same = resend_of === null ? family.where('created_at', '=', created_at) : family
  return same.where('resend_of', 'is', resend_of).executeTakeFirst()
}

async function copyCampaign(context: Context, theirs: Campaign): Promise<Campaign> {
  const { content_key, resend_of } = theirs
  const message_id = await copyMessage(context, theirs)
  const id = await copyRow(context.db, 'campaigns', theirs.id, { content_key, resend_of, message_id })
  await context.db.updateTable('messages').set({ version_of: id }).where('id', '=', message_id).execute()
  await copyRows(context.db, 'campaign_links', { campaign_id: id }, sql`where theirs.campaign_id = ${theirs.id}`)
  return requireCampaign(context, id)
}

async function copyMessage(context: Context, { message_id, subject }: Campaign): Promise<number> {
  const stored = replacedDb(context.db).selectFrom('messages').select('id').where('id', '=', message_id)
  if (await stored.executeTakeFirst()) return copyRow(context.db, 'messages', message_id)
  return storeMessage(context, { subject, html: '', text: '', token_slot: null })
}

/** Opens, clicks and the like, of the mails that kept their ids. */
async function carryActivity({ db }: Context, theirCampaignId: number, campaign_id: number): Promise<void> {
  const isOfOurMail = sql`theirs.campaign_id = ${theirCampaignId}
    and exists (select 1 from main.mails where id = theirs.mail_id and campaign_id = ${campaign_id})`
  const isKnownClick = sql`exists (select 1 from main.clicks where mail_id = theirs.mail_id and at = theirs.at)`
  await copyRows(db, 'mail_events', { campaign_id }, sql`where ${isOfOurMail} on conflict do nothing`)
  await copyRows(db, 'clicks', { campaign_id }, sql`where ${isOfOurMail} and not ${isKnownClick}`)
}

/** They count towards suppressing an address. Mails are matched by their reader, since their ids may differ here. */
async function carrySoftBounces({ db }: Context, theirCampaignId: number, campaign_id: number): Promise<void> {
  const ofOurMail = sql`
    join replaced.mails as mail on mail.id = theirs.mail_id
    join replaced.subscribers as person on person.id = mail.subscriber_id
    join main.subscribers as reader on reader.email_key = person.email_key
    join main.mails as ours on ours.subscriber_id = reader.id and ours.campaign_id = ${campaign_id}`
  const isBounce = sql`theirs.campaign_id = ${theirCampaignId} and theirs.kind = 'bounced'`
  const isSoftBounce = sql`theirs.kind = 'soft'
    and theirs.mail_id in (select mail_id from replaced.mail_events as theirs where ${isBounce})`
  const mail_id = sql`ours.id`
  await copyRows(db, 'bounces', { mail_id }, sql`${ofOurMail} where ${isSoftBounce} on conflict do nothing`)
  // Reading such a report again now counts as a repeat, so its campaign's figure has to come along.
  await copyRows(
    db,
    'mail_events',
    { mail_id, campaign_id },
    sql`${ofOurMail} where ${isBounce} on conflict do nothing`,
  )
}

/** Either side may be the one that got further. Whatever is left unfinished is paused afterwards. */
async function mergeState(context: Context, ours: Campaign, theirs: Campaign, isInDoubt: boolean): Promise<void> {
  const lists = listsOf(ours, theirs)
  const unenrolled = withoutLists(lists, [...enrolledLists(ours), ...enrolledLists(theirs)])
  const { waiting } = await readProgress(context, { campaignId: ours.id })
  const isDone = waiting === 0 && unenrolled.length === 0 && !isInDoubt
  const both = [theirs, ours]
  const { status, paused_by, reason, due_at, sent_at } = both.find(({ status }) => status === 'cancelled') ??
    both.find(({ status }) => (status === 'sent') === isDone) ?? { ...theirs, status: 'sending' as const }

  const enrolment = toEnrol(status === 'cancelled' ? [] : unenrolled)
  await context.db
    .updateTable('campaigns')
    .set({ status, paused_by, reason, due_at, sent_at, ...toStored(lists), ...enrolment, enrolled_up_to: 0 })
    .where('id', '=', ours.id)
    .execute()
  if (status === 'cancelled') await skipWaitingMail(context, ours.id)
}
