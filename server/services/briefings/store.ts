import type { Briefing, Tlp } from '../../../client/shared/briefing.ts'
import type { Context } from '../../context.ts'
import type { ReadBriefing } from './read.ts'

const keyOf = (id: number): string => `briefing:${id}`

/** A briefing is known by its file or by its text, so saving it again in Word makes no new one. */
export async function findBriefingKey(context: Context, document: ReadBriefing): Promise<string | null> {
  const id = await findBriefingId(context, document)
  return id === undefined ? null : keyOf(id)
}

export async function storeBriefing(context: Context, document: ReadBriefing): Promise<string> {
  const { db, clock } = context
  const data = JSON.stringify(document.briefing)
  const knownId = await findBriefingId(context, document)
  if (knownId !== undefined) {
    await db.updateTable('briefings').set({ data }).where('id', '=', knownId).execute()
    return keyOf(knownId)
  }
  const { id } = await db
    .insertInto('briefings')
    .values({ file_hash: document.fileHash, text_hash: document.textHash, data, created_at: clock.now() })
    .returning('id')
    .executeTakeFirstOrThrow()
  return keyOf(id)
}

/** The briefing as it was last mailed, with its own marking and that of the latest upload of its text. */
export async function readStoredBriefing(
  { db }: Context,
  key: string,
): Promise<{ briefing: Briefing; markings: Tlp[] }> {
  const id = Number(key.split(':')[1])
  const stored = await db.selectFrom('briefings').selectAll().where('id', '=', id).executeTakeFirstOrThrow()
  const uploads = db.selectFrom('uploads').select('data').where('text_hash', '=', stored.text_hash)
  const latest = await uploads.orderBy('id', 'desc').limit(1).executeTakeFirst()
  const briefing: Briefing = JSON.parse(stored.data)
  const uploaded: Briefing = latest ? JSON.parse(latest.data) : briefing
  return { briefing, markings: [briefing.tlp, uploaded.tlp].filter((tlp) => tlp !== null) }
}

async function findBriefingId({ db }: Context, { fileHash, textHash }: ReadBriefing): Promise<number | undefined> {
  const known = await db
    .selectFrom('briefings')
    .select('id')
    .where((eb) => eb.or([eb('file_hash', '=', fileHash), eb('text_hash', '=', textHash)]))
    .orderBy('id')
    .executeTakeFirst()
  return known?.id
}
