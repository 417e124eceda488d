import { plainText } from '../../../../client/shared/briefing.ts'
import { limits, megabyte } from '../../../../client/shared/limits.ts'
import { mailPaths } from '../../../../client/shared/paths.ts'
import { CipherError } from '../../../errors.ts'
import type { PictureFile } from '../../briefings/pictures.ts'
import { checkPicture, storedName } from '../pictures.ts'
import { type FrontMatter, splitFrontMatter } from './front-matter.ts'
import { inlinesOf, isRemote, isSpan } from './inlines.ts'
import { known, pictureAddresses, tokensOf } from './tokens.ts'

/** Finds a picture by the path that the text gives. Null if it is not at hand. */
export type FindPicture = (path: string) => Promise<Uint8Array | null>

export async function readMarkdownFile(
  file: Uint8Array,
  findPicture: FindPicture,
): Promise<FrontMatter & { pictures: PictureFile[] }> {
  const matter = splitFrontMatter(decode(file))
  const fields = withTitle(matter.fields)
  const pictures: PictureFile[] = []
  for (const address of pictureAddresses(tokensOf(fields.body))) {
    if (!address || isRemote(address) || storedName(address, '')) continue
    const [, base64] = /^data:[^,]*;base64,(.*)/is.exec(address) ?? []
    const content = base64 ? Buffer.from(base64, 'base64') : await findPicture(decodePath(address))
    if (!content) continue
    const picture = checkPicture(base64 ? 'that is embedded in the text' : address, content)
    pictures.push(picture)
    fields.body = readdress(fields.body, address, mailPaths.picture(picture.name))
  }
  return { ...matter, fields, pictures }
}

/** Notepad and PowerShell also write UTF-16 and Windows-1252. */
function decode(file: Uint8Array): string {
  if (file.length > limits.markdownFileBytes) {
    throw new CipherError('too_large', `The file is over the limit of ${limits.markdownFileBytes / megabyte} MB.`)
  }
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[file.subarray(0, 2).join()] ?? 'utf-8'
  let text: string
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(file)
  } catch {
    text = new TextDecoder('windows-1252').decode(file)
  }
  if (text.includes('\0') || text.startsWith('%PDF-')) {
    throw new CipherError('bad_file', 'The file is neither Markdown nor a Word document.')
  }
  if (!text.trim()) throw new CipherError('bad_file', 'The file is empty.')
  return text.replace(/\r\n?/g, '\n')
}

/** A # heading at the very top is the title, unless the front matter gives another. */
function withTitle(fields: FrontMatter['fields']): FrontMatter['fields'] {
  const [first] = known(tokensOf(fields.body.split('\n', 2).join('\n')))
  if (first?.type !== 'heading' || first.depth > 1) return fields
  const setting = {
    baseUrl: '',
    slug: '',
    pictures: new Map(),
    indicators: new Set<string>(),
    warnings: new Set<string>(),
  }
  const title = plainText(inlinesOf(first.tokens, setting).filter(isSpan))
  if (fields.title && fields.title.toLowerCase() !== title.toLowerCase()) return fields
  return { ...fields, title: fields.title || title, body: fields.body.slice(first.raw.length).replace(/^\n+/, '') }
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
