import type { Token, Tokens } from 'marked'
import { type Picture, plainText, type Span } from '../../../client/shared/briefing.ts'
import { mailPaths } from '../../../client/shared/paths.ts'
import { decodeEntities, narrowed } from './tokens.ts'

/** Where a link that starts with / or # leads. */
export interface Site {
  baseUrl: string
  /** The address of a heading of this document, less the heading's name. */
  headingUrl: string
}

/** What is known of the whole document while one part of it is read. */
export interface Reading extends Site {
  notes: Map<string, Token[]>
  /** The notes' names, in the order of their marks. */
  noteOrder: string[]
  /** An HTML comment may run on over several paragraphs. */
  isInComment: boolean
  commentsCanEnd: boolean
  warnings: Set<string>
}

export type Inline = Span | Picture
type Look = Omit<Span, 'text'>

export function isPicture(inline: Inline): inline is Picture {
  return 'type' in inline
}

/** Text and pictures in reading order. The links are not yet safe. */
export function inlinesOf(tokens: Token[], reading: Reading, look: Look = {}): Inline[] {
  const text = (text: string, more: Look = {}): Inline[] => [{ text, ...look, ...more }]
  const inside = (tokens: Token[], more: Look = {}): Inline[] => inlinesOf(tokens, reading, { ...look, ...more })

  return narrowed(tokens).flatMap((token): Inline[] => {
    if (reading.isInComment && token.type !== 'text' && token.type !== 'html')
      return text(withoutComments(token.raw, reading))
    switch (token.type) {
      case 'noteMark':
        return text(reading.notes.has(token.id) ? `[${noteNumber(token.id, reading)}]` : token.raw)
      case 'strong':
        return inside(token.tokens, { bold: true })
      case 'em':
        return inside(token.tokens, { italic: true })
      case 'del':
        // There is no struck-out style, and without the marks the words would say the opposite.
        return [...text('~~'), ...inside(token.tokens), ...text('~~')]
      case 'codespan':
        return text(token.text, { code: true })
      case 'escape':
        return text(token.text)
      case 'br':
        return text('\n')
      case 'checkbox':
        return text(token.checked ? '☑ ' : '☐ ')
      case 'image':
        return pictureOf(token, reading, look)
      case 'link':
        if (token.raw.startsWith('[')) return inside(token.tokens, { href: resolve(token.href, reading) })
        // A bare address is linked later, unless the post defangs it elsewhere.
        return token.raw.startsWith('<') ? text(token.text, { href: token.href }) : text(unescaped(token.raw))
      case 'text':
        return token.tokens
          ? inside(token.tokens)
          : text(decodeEntities(unwrapped(withoutComments(token.raw, reading))))
      default:
        // Raw HTML. An empty href keeps an address in it from becoming a link.
        return text(withoutComments(token.raw, reading), { href: look.href ?? '' })
    }
  })
}

function noteNumber(id: string, { noteOrder }: Reading): number {
  return noteOrder.indexOf(id) + 1 || noteOrder.push(id)
}

function withoutComments(raw: string, reading: Reading): string {
  let shown = ''
  for (const part of raw.split(/(<!--|-->)/)) {
    if (part === '<!--' && (reading.commentsCanEnd || raw.startsWith(part))) reading.isInComment = true
    else if (part === '-->' && reading.isInComment) reading.isInComment = false
    else if (!reading.isInComment) shown += part
  }
  if (reading.isInComment && !reading.commentsCanEnd)
    reading.warnings.add('A comment is never closed with -->, so all that follows it was left out.')
  return shown
}

function unwrapped(text: string): string {
  return text.replace(/(?<! ) *\n */g, ' ')
}

function unescaped(text: string): string {
  return decodeEntities(text.replace(/\\([!-/:-@[-`{-~])/g, '$1'))
}

function resolve(typed: string, { baseUrl, headingUrl }: Site): string {
  const address = decodeEntities(typed)
  if (address.startsWith('#')) return headingUrl + address.replace(/^#(section-)?/, '')
  if (address.startsWith('//')) return `https:${address}`
  return address.startsWith('/') ? baseUrl + address : address
}

function pictureOf({ href, tokens }: Tokens.Image, reading: Reading, look: Look): Inline[] {
  const alt = plainText(inlinesOf(tokens, reading).flatMap((inline) => (isPicture(inline) ? [] : inline)))
  if (!/^(https?:)?\/\//i.test(href) || href.startsWith(reading.baseUrl + mailPaths.picture(''))) {
    // A picture cannot be a link, so its address follows it.
    const link = look.href ? [{ text: look.href, href: look.href }] : []
    return [{ type: 'picture', name: href, alt, width: 0, height: 0 }, ...link]
  }
  reading.warnings.add(`The picture at ${href} is shown as a link, since nothing is fetched. Add it as a file instead.`)
  return [{ text: alt || href, href: resolve(href, reading), ...look }]
}
