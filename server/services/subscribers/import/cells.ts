import { normaliseAddress } from '../../../../client/shared/email-address.ts'

const nothing = /^(|-+|\[\]|\\n|#?n\/?a|nan|nil|none|null|undefined|0000-00-00.*)$/i
const yes = /^(1(\.0+)?|t|true|y|yes|x|on|✓|✔|oui|vrai|ja|wahr|s[ií]|verdadero)$/i
const no = /^(0(\.0+)?|f|false|n|no|off|non|faux|nein|falsch|falso)$/i

/** A column's name or a keyword, without the case, accents and punctuation in which its spellings differ. */
export function bareWord(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z\d]/g, '')
}

/** Databases and spreadsheets have many ways to write an empty cell. */
export function isBlank(cell: string): boolean {
  return nothing.test(cell)
}

export function flagIn(cell: string): boolean | null {
  if (yes.test(cell)) return true
  return no.test(cell) ? false : null
}

/** The address in a cell, which may be written `Ann <ann@example.com>`, with `mailto:`, in quotes or before a comma. */
export function addressIn(cell: string): string | null {
  if (!cell.includes('@') || cell.includes('\n')) return null
  const text = cell
    .replace(/[\u00ad\u200b-\u200f\u202a-\u202e\u2060]/g, '')
    .replace(/^="(.*)"$/, '$1')
    .replace(/[\s,;]+$/, '')
  const [, name = '', bracketed = text] = /^([^<>]*)<([^<>]+)>$/.exec(text) ?? []
  const address = normaliseAddress(bracketed.replace(/^\s*mailto:/i, '').replace(/^['‘“](.*)['’”]$/, '$1'))
  // "bob@example.com <ann@example.com>" is refused, since one of the two would be lost silently.
  const isAlone = !name.includes('@') || name.toLowerCase().includes(bracketed.toLowerCase())
  return isAlone ? address : null
}
