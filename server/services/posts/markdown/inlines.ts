import type { Token, Tokens } from 'marked'
import { type Picture, plainText, type Span } from '../../../../client/shared/briefing.ts'
import { decodeEntities, known } from './tokens.ts'

/** What is known of the whole post while one part of it is read. */
export interface Setting {
  baseUrl: string
  slug: string
  /** The stored pictures, by their addresses in the text. */
  pictures: Map<string, Omit<Picture, 'type' | 'alt'>>
  /** The addresses that the post defangs, which are never linked. */
  indicators: Set<string>
  warnings: Set<string>
}

export type Inline = Span | Picture
type Look = Omit<Span, 'text'>

export function isPicture(inline: Inline): inline is Picture {
  return 'type' in inline
}

export function isSpan(inline: Inline): inline is Span {
  return !isPicture(inline)
}

export function isRemote(address: string): boolean {
  return /^(https?:)?\/\//i.test(address)
}

/** Text and pictures in reading order. The links are not yet safe. */
export function inlinesOf(tokens: Token[], setting: Setting, look: Look = {}): Inline[] {
  const text = (text: string, more: Look = {}): Inline[] => [{ text, ...look, ...more }]
  const inside = (tokens: Token[], more: Look = {}): Inline[] => inlinesOf(tokens, setting, { ...look, ...more })

  return known(tokens).flatMap((token): Inline[] => {
    switch (token.type) {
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
        return pictureOf(token, setting, look)
      case 'link':
        if (token.raw.startsWith('[')) return inside(token.tokens, { href: resolve(token.href, setting) })
        // A bare address is linked later, unless the post defangs it elsewhere.
        return token.raw.startsWith('<') ? text(token.text, { href: token.href }) : text(unescaped(token.raw))
      case 'text':
        return token.tokens ? inside(token.tokens) : text(decodeEntities(token.raw.replace(/ *\n */g, ' ')))
      default:
        // Raw HTML. An empty href keeps an address in it from becoming a link.
        return text(token.raw, { href: look.href ?? '' })
    }
  })
}

function unescaped(text: string): string {
  return decodeEntities(text.replace(/\\([!-/:-@[-`{-~])/g, '$1'))
}

function resolve(typed: string, { baseUrl, slug }: Setting): string {
  const address = decodeEntities(typed)
  if (address.startsWith('#')) return `${baseUrl}/blog/${slug}${address.replace(/^#(section-)?/, '#section-')}`
  if (address.startsWith('//')) return `https:${address}`
  return address.startsWith('/') ? baseUrl + address : address
}

function pictureOf({ href, tokens }: Tokens.Image, setting: Setting, look: Look): Inline[] {
  const alt = plainText(inlinesOf(tokens, setting).filter(isSpan))
  const stored = setting.pictures.get(href)
  if (stored) {
    if (!alt)
      setting.warnings.add('A picture has no description. Put one between its [ ], for readers who cannot see it.')
    // A picture cannot be a link, so its address follows it.
    const link = look.href ? [{ text: look.href, href: look.href }] : []
    return [{ type: 'picture', ...stored, alt }, ...link]
  }
  if (!isRemote(href)) return [{ text: alt, ...look }]
  setting.warnings.add(`The picture at ${href} is shown as a link, since nothing is fetched. Add it as a file instead.`)
  return [{ text: alt || href, href: resolve(href, setting), ...look }]
}
