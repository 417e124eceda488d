import type { Message } from './message.ts'

// Restricted and private mail has no web copy, and carries its own pictures, since the site serves neither.
// As in tracking.ts, a pattern is enough for our own templates.

const pictureTag = /(<img\s(?:[^<>]*\s)?src=")[^"]*\/pictures\/([\w.]+)"/g
const pictureInText = / <[^\s<>]*\/pictures\/([\w.]+)>/g

export interface EmbeddedPicture {
  name: string
  type: string
  content: Buffer
}

/** The names of the stored pictures that it shows, each once. */
export function picturesIn({ html }: Pick<Message, 'html'>): string[] {
  return [...new Set([...html.matchAll(pictureTag)].map(([, , name = '']) => name))]
}

export function contentIdOf(name: string): string {
  return `${name}@cipher`
}

/** Points the message at its own copies of these pictures. */
export function withEmbedded(message: Message, pictures: EmbeddedPicture[]): Message {
  if (pictures.length === 0) return message
  const names = new Set(pictures.map(({ name }) => name))
  return {
    ...message,
    html: message.html.replace(pictureTag, (tag, start: string, name: string) =>
      names.has(name) ? `${start}cid:${contentIdOf(name)}"` : tag,
    ),
    text: message.text.replace(pictureInText, (address, name: string) => (names.has(name) ? '' : address)),
  }
}

/** Takes out "View in browser", with the separator after it. */
export function withoutWebCopy(message: Message): Message {
  const { html, text, view_token: token } = message
  if (!token) return message
  return {
    ...message,
    html: html.replace(new RegExp(`<a href="[^"]*${token}"[^<>]*>[^<>]*</a><span[^<>]*>[^<>]*</span>`), ''),
    text: text.replace(new RegExp(`^.*${token}\n`, 'm'), ''),
  }
}
