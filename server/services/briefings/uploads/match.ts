import { sql } from 'kysely'
import type { Context } from '../../../context.ts'
import { countLetters, type Sentences } from './sentences.ts'
import { requireUpload, type Upload } from './store.ts'

export interface Match {
  /** The upload that this briefing is, edited or not. */
  source: Upload | null
  /** The upload that much of its text comes from. Its marking applies, even to what is now another briefing. */
  lookalike: Upload | null
}

interface Wanted {
  token: string | null
  date: string | null
  sentences: Sentences
}

export async function matchUploads(context: Context, { token, date, sentences }: Wanted): Promise<Match> {
  const named = token === null ? null : await requireUpload(context, token)
  const hashes = sql<string>`(select value from json_each(${JSON.stringify([...sentences.keys()])}))`
  const closest = await context.db
    .selectFrom('upload_sentences')
    .innerJoin('uploads', 'uploads.id', 'upload_id')
    .select((eb) => [
      'token',
      'briefing_date',
      'uploads.letters',
      eb.fn.sum<number>('upload_sentences.letters').as('shared'),
    ])
    .where('hash', 'in', hashes)
    .groupBy('uploads.id')
    .orderBy('shared', 'desc')
    .orderBy(sql`token is ${token}`, 'desc')
    .orderBy(sql`briefing_date is ${date}`, 'desc')
    // Of one text uploaded twice, the later is how its owner marks it now.
    .orderBy('uploads.id', 'desc')
    .limit(1)
    .executeTakeFirst()

  const given = countLetters(sentences)
  if (!closest || 2 * closest.shared < Math.min(given, closest.letters)) return { source: named, lookalike: null }
  const lookalike = closest.token === token ? named : await requireUpload(context, closest.token)

  // Tomorrow's briefing may repeat much of today's, so under another date any new sentence makes it a new one.
  const isSame =
    closest.briefing_date === date
      ? 2 * closest.shared > given
      : closest.shared === given && 2 * closest.shared > closest.letters
  return { source: named ?? (isSame ? lookalike : null), lookalike }
}
