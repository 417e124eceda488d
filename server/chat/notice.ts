/** Plain text, which may be a stranger's. */
export interface ChatNotice {
  title: string
  text: string
  /** A path on this site, or an absolute URL of ours. */
  link?: string | null
}

export const linkLabel = 'Open in Cipher'

/** Shortens text to `length` UTF-16 units at most, without splitting a character. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`
}
