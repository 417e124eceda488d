import { sql } from 'kysely'
import { blankSection, longestTitle } from '../../../../client/shared/admin/draft-rules.ts'
import type { DraftFields } from '../../../../client/shared/admin/drafts.ts'
import type { Briefing } from '../../../../client/shared/briefing.ts'
import { isRestricted } from '../../../../client/shared/tlp.ts'
import type { Context } from '../../../context.ts'
import { randomToken } from '../../../tokens.ts'
import { transact } from '../../../transact.ts'
import { type Admin, actorOf, authorKeyOf } from '../../admins/admin.ts'
import { viewOf } from '../layout/view.ts'
import type { ReadBriefing } from '../read.ts'
import { requireUploadAccess } from '../uploads/access.ts'
import { requireUpload, storeUpload, type Upload } from '../uploads/store.ts'

// Each of these returns the draft's id.

export const heldFileSource = 'Held file from the drop folder'

export const correctedCampaign = sql<number | null>`fields ->> 'corrects'`

/** Call it in a transaction. The same file again makes no second draft, unless the first has been edited. */
export async function draftOfUpload(
  context: Context,
  actor: string,
  upload: Upload,
  source: string,
  lists?: readonly string[],
): Promise<number> {
  const untouched = await context.db
    .selectFrom('briefing_drafts')
    .innerJoin('uploads', 'token', 'upload_token')
    .select('briefing_drafts.id')
    .where('file_hash', '=', upload.fileHash)
    .where('revision', '=', 1)
    .where(correctedCampaign, 'is', null)
    // A restricted draft must not pass to another author, or the first could no longer see it.
    .$if(isRestricted(upload.briefing.tlp), (all) =>
      all.where((eb) => eb('author', 'is', null).or('author', '=', upload.author)),
    )
    .executeTakeFirst()
  if (!untouched) return insertDraft(context, actor, upload, { source, ...(lists && { lists: [...lists] }) })
  const change = {
    ...(lists && { fields: sql<string>`json_set(fields, '$.lists', json(${JSON.stringify(lists)}))` }),
    upload_token: upload.token,
    source,
    updated_at: context.clock.now(),
    updated_by: actor,
  }
  await context.db.updateTable('briefing_drafts').set(change).where('id', '=', untouched.id).execute()
  return untouched.id
}

export function draftOfFile(context: Context, actor: string, document: ReadBriefing, name: string): Promise<number> {
  return transact(context, async (context) =>
    draftOfUpload(context, actor, await storeUpload(context, document, false), name),
  )
}

/** The draft that an upload made, or a new one if that is gone. */
export function findOrStartDraft(context: Context, admin: Admin, token: string): Promise<number> {
  return transact(context, async (context) => {
    const upload = await requireUploadAccess(context, admin, await requireUpload(context, token))
    const made = context.db.selectFrom('briefing_drafts').select('id').where('upload_token', '=', token)
    const id = (await made.executeTakeFirst())?.id
    const hold = await context.db
      .selectFrom('folder_holds')
      .select('lists')
      .where('upload_token', '=', token)
      .executeTakeFirst()
    return id ?? draftOfUpload(context, actorOf(admin), upload, heldFileSource, hold && JSON.parse(hold.lists))
  })
}

/** An alert has no file, so a blank upload gives it its identity: edited and sent again, it is still the same alert. */
export function startAlert(context: Context, admin: Admin): Promise<number> {
  return transact(context, async (context) => {
    const nba_warning = { detected: false, terms: [], contexts: [] }
    const briefing: Briefing = {
      ...viewOf([]),
      title: null,
      date: null,
      tlp: null,
      nba_warning,
      warnings: [],
      sections: [blankSection],
    }
    const hash = randomToken()
    const blank = {
      briefing,
      fileHash: hash,
      textHash: hash,
      pictures: [],
      needsLayoutCheck: false,
      isPlainText: false,
    }
    const upload = await storeUpload(context, blank, false, authorKeyOf(admin))
    return insertDraft(context, actorOf(admin), upload, { source: null, kind: 'alert' })
  })
}

export async function insertDraft(
  { db, clock }: Context,
  actor: string,
  { token, briefing: { kind = 'daily', title, date, sections, tlp } }: Pick<Upload, 'token' | 'briefing'>,
  { source, ...chosen }: Partial<DraftFields> & { source: string | null },
): Promise<number> {
  const fields: DraftFields = {
    kind,
    title: title?.slice(0, longestTitle) ?? null,
    date,
    sections,
    subject: null,
    lists: ['general'],
    send_at: null,
    publish: false,
    corrects: null,
    ...chosen,
  }
  const row = {
    upload_token: token,
    source,
    fields: JSON.stringify(fields),
    tlp,
    updated_at: clock.now(),
    updated_by: actor,
  }
  return (await db.insertInto('briefing_drafts').values(row).returning('id').executeTakeFirstOrThrow()).id
}
