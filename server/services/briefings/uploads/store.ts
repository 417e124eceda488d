import { sql } from 'kysely'
import type { Briefing } from '../../../../client/shared/briefing.ts'
import type { Context } from '../../../context.ts'
import { CipherError } from '../../../errors.ts'
import { randomToken } from '../../../tokens.ts'
import type { PictureFile } from '../../pictures.ts'
import type { ReadBriefing } from '../read.ts'
import { countLetters, sentencesOf } from './sentences.ts'

export interface Upload extends Omit<ReadBriefing, 'pictures'> {
  token: string
  /** An admin overrode the sports warning. */
  isForced: boolean
  author: string | null
}

/** Call it in a transaction. */
export async function storeUpload(
  { db, clock }: Context,
  document: ReadBriefing,
  isForced: boolean,
  author: string | null = null,
): Promise<Upload> {
  const { briefing, pictures } = document
  const sentences = sentencesOf(briefing, briefing.sections)
  const token = randomToken()
  const { id } = await db
    .insertInto('uploads')
    .values({
      token,
      file_hash: document.fileHash,
      text_hash: document.textHash,
      data: JSON.stringify(briefing),
      briefing_date: briefing.date,
      letters: countLetters(sentences),
      needs_layout_check: document.needsLayoutCheck ? 1 : 0,
      is_plain_text: document.isPlainText ? 1 : 0,
      is_forced: isForced ? 1 : 0,
      author,
      created_at: clock.now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow()
  await sql`
    insert into upload_sentences (hash, upload_id, letters)
    select key, ${id}, value from json_each(${JSON.stringify(Object.fromEntries(sentences))})`.execute(db)
  for (const { name, content } of pictures) {
    await db
      .replaceInto('upload_pictures')
      .values({ name, content: Buffer.from(content.buffer, content.byteOffset, content.length) })
      .execute()
  }
  return { ...document, token, isForced, author }
}

export async function requireUpload({ db }: Context, token: string): Promise<Upload> {
  const row = await db.selectFrom('uploads').selectAll().where('token', '=', token).executeTakeFirst()
  if (!row) throw new CipherError('not_found', 'upload_id: There is no such upload. Upload the document again.')
  return {
    token,
    briefing: JSON.parse(row.data),
    fileHash: row.file_hash,
    textHash: row.text_hash,
    needsLayoutCheck: row.needs_layout_check === 1,
    isPlainText: row.is_plain_text === 1,
    isForced: row.is_forced === 1,
    author: row.author,
  }
}

/** The files of the pictures that a briefing shows. */
export async function requirePictures({ db }: Context, briefing: Briefing): Promise<PictureFile[]> {
  const pictures: PictureFile[] = []
  for (const name of pictureNamesIn(briefing)) {
    const picture = await db.selectFrom('upload_pictures').selectAll().where('name', '=', name).executeTakeFirst()
    if (!picture) {
      throw new CipherError('invalid_input', 'cti_data shows a picture that was never uploaded. Upload its Word file.')
    }
    pictures.push(picture)
  }
  return pictures
}

export function pictureNamesIn({ sections }: Briefing): Set<string> {
  const blocks = sections.flatMap(({ groups }) => groups.flatMap((group) => group.blocks))
  return new Set(blocks.flatMap((block) => (block.type === 'picture' ? [block.name] : [])))
}
