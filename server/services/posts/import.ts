import { basename } from 'node:path'
import { blankPost } from '../../../client/shared/admin/post-rules.ts'
import type { ImportedPost, PostFields } from '../../../client/shared/admin/posts.ts'
import type { Tlp } from '../../../client/shared/briefing.ts'
import type { Context } from '../../context.ts'
import { readInWorker } from '../../documents/in-worker.ts'
import { findTlp } from '../../documents/tlp.ts'
import { prepareWordFile } from '../../documents/word/prepare.ts'
import { CipherError, causeOf } from '../../errors.ts'
import { type PictureFile, storePictures } from '../pictures.ts'
import type { readWordPost } from './from-word.ts'
import { type FindPicture, readMarkdownFile } from './markdown/file.ts'
import { writeMarkdown } from './markdown/write.ts'
import { checkPicture } from './pictures.ts'

export interface NamedFile {
  name: string
  content: Uint8Array
}

export interface PostFile {
  /** Only those that the file gives. */
  fields: Partial<PostFields>
  pictures: PictureFile[]
  isDraft: boolean
  isFeatured: boolean
  warnings: string[]
}

const wordName = /\.(docx?|rtf)$/i
const wordStarts = ['PK\x03\x04', '\xd0\xcf\x11\xe0', '{\\rt']

/** Reads a Word or Markdown file, and stores nothing. */
export async function readPostFile(context: Context, file: NamedFile, findPicture: FindPicture): Promise<PostFile> {
  if (wordName.test(file.name) || wordStarts.includes(String.fromCharCode(...file.content.subarray(0, 4)))) {
    return readWordFile(context, file.content)
  }
  const { tlp, ...read } = await readMarkdownFile(context, file.content, findPicture)
  if (tlp) {
    const marking = findTlp([`TLP:${tlp.replace(/^tlp\W*/i, '')}`]).tlp
    if (!marking) throw new CipherError('bad_file', `The front matter gives tlp as "${tlp}", which is no TLP label.`)
    requireClear(marking)
  }
  return read
}

/** What the editor starts from. `files` is one Word or Markdown file, with any pictures that the Markdown names. */
export async function importPost(context: Context, files: NamedFile[]): Promise<ImportedPost> {
  const texts =
    files.length === 1 ? files : files.filter(({ name }) => wordName.test(name) || /\.(md|markdown|txt)$/i.test(name))
  const [text, another] = texts
  if (!text || another) throw new CipherError('invalid_input', 'Choose one Word or Markdown file, with its pictures.')
  const findPicture: FindPicture = async (path) => files.find(({ name }) => name === basename(path))?.content ?? null
  const { fields, pictures, warnings } = await readPostFile(context, text, findPicture)
  await storePictures(context, pictures)
  return { fields: { ...blankPost, ...fields }, warnings }
}

async function readWordFile({ installation }: Context, content: Uint8Array): Promise<PostFile> {
  const { file, milliseconds } = await prepareWordFile(content)
  const job = { reader: 'wordPost', input: file }
  const article = await readInWorker<typeof readWordPost>(installation.documentWorker, job, milliseconds)
  const { title, subtitle, blocks, tlp, warnings } = article
  requireClear(tlp)
  const pictures = article.pictures.flatMap(({ content }, at) => {
    try {
      return [checkPicture(`numbered ${at + 1}`, content)]
    } catch (error) {
      warnings.push(`${causeOf(error)} It was left out.`)
      return []
    }
  })
  const kept = blocks.filter((block) => block.type !== 'picture' || pictures.some(({ name }) => name === block.name))
  const fields = { title, ...(subtitle && { excerpt: subtitle }), body: writeMarkdown(kept) }
  return { fields, pictures, isDraft: false, isFeatured: false, warnings }
}

/** It does not even become a draft, since the marking in a page header would not come with it. */
function requireClear(tlp: Tlp | null): void {
  if (tlp === null || tlp === 'CLEAR') return
  const reason = `The document is marked TLP:${tlp}, and anyone can read a post. Its owner must mark it TLP:CLEAR first.`
  throw new CipherError('held', reason, { held: ['tlp'], holds: [{ check: 'tlp', reason }] })
}
