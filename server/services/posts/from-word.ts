import { plainText, type Tlp } from '../../../client/shared/briefing.ts'
import type { PostBlock } from '../../../client/shared/post.ts'
import { allLines, isLine } from '../../documents/lines.ts'
import { marginLines } from '../../documents/margins.ts'
import type { WordFile } from '../../documents/word/prepare.ts'
import { readWord } from '../../documents/word/read.ts'
import type { PictureFile } from '../pictures.ts'
import { postBlocksOf } from './from-outline.ts'

interface WordPost {
  title: string
  subtitle: string
  blocks: PostBlock[]
  pictures: PictureFile[]
  tlp: Tlp | null
  warnings: string[]
}

/** Runs in the document worker. */
export async function readWordPost(file: WordFile): Promise<WordPost> {
  const { outline, pictures } = await readWord(file, { isAllMonospaceCode: true })
  const { title, pieces, margins, tlp, warnings } = outline
  const subtitle = pieces.filter(isLine).find(({ role }) => role === 'subtitle')
  const blocks = postBlocksOf({ ...outline, pieces: pieces.filter((piece) => piece !== title && piece !== subtitle) })
  for (const { text } of marginLines(margins, allLines(title ? [...pieces, title] : pieces))) {
    warnings.add(`“${text}” in the page header or footer was left out.`)
  }
  return {
    title: plainText(title?.runs ?? []),
    subtitle: subtitle?.text ?? '',
    blocks,
    pictures,
    tlp,
    warnings: [...warnings],
  }
}
