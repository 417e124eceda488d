import type { Briefing, CorrectionNote, Tlp } from '../../../client/shared/briefing.ts'
import { dayIn } from '../../../client/shared/dates.ts'
import { isStricter, stricterOf } from '../../../client/shared/tlp.ts'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { withIndicators } from '../indicators/attach.ts'
import { defangText } from '../indicators/defang.ts'
import type { ReadBriefing } from './read.ts'

// A briefing is a record with revisions. Its mail, web copy, archive page and feed entry are drawn from the latest.

export type Revision = Omit<Row<'briefing_revisions'>, 'data'> & { briefing: Briefing }

export interface StoredBriefing {
  key: string
  /** It was confirmed in the back office or corrected, so sending a file no longer changes it. */
  isEdited: boolean
  /** Oldest first. */
  revisions: Revision[]
  latest: Revision
}

type Hashes = Pick<ReadBriefing, 'fileHash' | 'textHash'>

export const briefingKeyOf = (id: number): string => `briefing:${id}`

/** Null for the key of anything else. */
export function briefingIdIn(key: string): number | null {
  return Number(/^briefing:(\d+)$/.exec(key)?.[1]) || null
}

/** A briefing is known by the file or the text of any revision, so saving it again in Word makes no new one. */
export async function findBriefingKey({ db }: Context, { fileHash, textHash }: Hashes): Promise<string | null> {
  const known = await db
    .selectFrom('briefing_revisions')
    .select('briefing_id')
    .where((eb) => eb('file_hash', '=', fileHash).or('text_hash', '=', textHash))
    // A file whose own campaign was cancelled may have gone on to correct another.
    .orderBy('is_correction', 'desc')
    .orderBy('briefing_id')
    .executeTakeFirst()
  return known ? briefingKeyOf(known.briefing_id) : null
}

export async function findStoredBriefing({ db, config }: Context, key: string | null): Promise<StoredBriefing | null> {
  const id = key && briefingIdIn(key)
  if (!key || !id) return null
  const record = await db.selectFrom('briefings').select('is_edited').where('id', '=', id).executeTakeFirst()
  const rows = await db
    .selectFrom('briefing_revisions')
    .selectAll()
    .where('briefing_id', '=', id)
    .orderBy('number')
    .execute()
  const revisions = await Promise.all(
    rows.map(
      async ({ data, ...row }): Promise<Revision> => ({
        ...row,
        briefing: await withIndicators(config, JSON.parse(data)),
      }),
    ),
  )
  const latest = revisions.at(-1)
  return latest ? { key, isEdited: record?.is_edited === 1, revisions, latest } : null
}

export async function requireStoredBriefing(context: Context, key: string): Promise<StoredBriefing> {
  const stored = await findStoredBriefing(context, key)
  if (!stored) throw new Error(`There is no stored briefing for ${key}.`)
  return stored
}

/** Adds a revision to a briefing, or starts a new briefing with it. Call it in a transaction. */
export async function addRevision(
  context: Context,
  stored: StoredBriefing | null,
  document: ReadBriefing,
  actor: string,
): Promise<StoredBriefing> {
  const { db, clock } = context
  const data = JSON.stringify(document.briefing)
  const shared = { data, file_hash: document.fileHash, text_hash: document.textHash, created_at: clock.now() }
  const id =
    stored?.latest.briefing_id ??
    (await db.insertInto('briefings').values(shared).returning('id').executeTakeFirstOrThrow()).id
  await db
    .insertInto('briefing_revisions')
    .values({
      ...shared,
      briefing_id: id,
      number: (stored?.latest.number ?? 0) + 1,
      file_date: stored?.latest.text_hash === document.textHash ? stored.latest.file_date : document.fileDate,
      created_by: actor,
    })
    .execute()
  return requireStoredBriefing(context, briefingKeyOf(id))
}

export async function markEdited({ db }: Context, { latest }: StoredBriefing): Promise<void> {
  await db.updateTable('briefings').set({ is_edited: 1 }).where('id', '=', latest.briefing_id).execute()
}

/** Makes the latest revision a correction, which no earlier text undoes. */
export async function markCorrection(context: Context, stored: StoredBriefing, note: string | null): Promise<void> {
  const { briefing_id, number } = stored.latest
  await markEdited(context, stored)
  await context.db
    .updateTable('briefing_revisions')
    .set({ is_correction: 1, ...(note !== null && { note, noted_at: context.clock.now() }) })
    .where((eb) => eb.and({ briefing_id, number }))
    .execute()
}

/** Newest first. A note that was written under a stricter marking is not released along with the text. */
export function notesOf({ config }: Pick<Context, 'config'>, { revisions, latest }: StoredBriefing): CorrectionNote[] {
  // A note often names the very indicator that its correction takes out.
  const indicators = revisions.flatMap(({ briefing }) => briefing.indicators ?? [])
  return revisions
    .filter(({ briefing }) => !isStricter(briefing.tlp, latest.briefing.tlp))
    .flatMap(({ note, noted_at }) =>
      note && noted_at ? [{ note: defangText(note, { indicators }), date: dayIn(config.timeZone, noted_at) }] : [],
    )
    .reverse()
}

export type Marked = Pick<Revision, 'briefing' | 'text_hash'>

/** Its own marking, unless the latest upload of its text shows that its owner has restricted it since. */
export async function currentMarking({ db }: Context, { briefing, text_hash }: Marked): Promise<Tlp | null> {
  const uploads = db.selectFrom('uploads').select('data').where('text_hash', '=', text_hash)
  const latest = await uploads.orderBy('id', 'desc').limit(1).executeTakeFirst()
  const uploaded: Briefing = latest ? JSON.parse(latest.data) : briefing
  return stricterOf(briefing.tlp, uploaded.tlp)
}
