import { mailPaths } from '../../../../client/shared/paths.ts'
import type { Context } from '../../../context.ts'
import { decodeMarkdown } from '../../../documents/markdown/decode.ts'
import type { PictureFile } from '../../pictures.ts'
import { checkPicture, storedName } from '../pictures.ts'
import { type FrontMatter, splitFrontMatter } from './front-matter.ts'
import { readMarkdown } from './read.ts'

/** Finds a picture by the path that the text gives. Null if it is not at hand. */
export type FindPicture = (path: string) => Promise<Uint8Array | null>

export async function readMarkdownFile(
  context: Context,
  file: Uint8Array,
  findPicture: FindPicture,
): Promise<FrontMatter & { pictures: PictureFile[] }> {
  const matter = splitFrontMatter(decodeMarkdown(file))
  const fields = await withTitle(context, matter.fields)
  const pictures: PictureFile[] = []
  const { blocks } = await readMarkdown(context, fields.body)
  for (const address of new Set(blocks.flatMap((block) => (block.type === 'picture' ? block.name : [])))) {
    if (!address || storedName(address, context.config.baseUrl)) continue
    const [, base64] = /^data:[^,]*;base64,(.*)/is.exec(address) ?? []
    const content = base64 ? Buffer.from(base64, 'base64') : await findPicture(decodePath(address))
    if (!content) continue
    const picture = checkPicture(base64 ? 'that is embedded in the text' : address, content)
    pictures.push(picture)
    fields.body = readdress(fields.body, address, mailPaths.picture(picture.name))
  }
  return { ...matter, fields, pictures }
}

/** A # heading at the very top is the title, unless the front matter gives another. */
async function withTitle(context: Context, fields: FrontMatter['fields']): Promise<FrontMatter['fields']> {
  const [line] = /^ {0,3}#[ \t].*|^.+\n {0,3}=+ *(?=\n|$)/.exec(fields.body) ?? []
  const [heading] = line ? (await readMarkdown(context, line)).blocks : []
  if (!line || heading?.type !== 'heading') return fields
  const title = heading.content
  if (fields.title && fields.title.toLowerCase() !== title.toLowerCase()) return fields
  return { ...fields, title: fields.title || title, body: fields.body.slice(line.length).replace(/^\n+/, '') }
}

function decodePath(address: string): string {
  try {
    return decodeURIComponent(address)
  } catch {
    return address
  }
}

/** Changes the address where it is a destination, and not where the text merely mentions it. */
function readdress(body: string, from: string, to: string): string {
  return body.split(from).reduce((done, rest) => {
    const isDestination = /\][(:]\s*<?$/.test(done.slice(-20)) && /^([\s)>]|$)/.test(rest)
    return done + (isDestination ? to : from) + rest
  })
}
