import anyAscii from 'any-ascii'

/**
 * A slug made from a title in any script: "Новая волна" gives "novaya-volna". It is empty if the title has no letter or
 * digit. The tables behind it take half a megabyte, so no browser loads this file, and the server only on first use.
 */
export function suggestSlug(title: string): string {
  const transliterated = title
    .normalize('NFKC')
    // Chinese is written without spaces, and would become one long word.
    .replace(/\p{Script=Han}/gu, ' $& ')
    // Not symbols, or "🛡️ News" would begin with "shield".
    .replace(/[\p{L}\p{M}\p{N}]+/gu, (word) => anyAscii(word).replaceAll('`', ''))
  return latinSlug(transliterated)
}

/** Keeps only Latin letters and digits. Version 1.0 made its slugs this way. */
export function latinSlug(title: string): string {
  const plain = title.normalize('NFKD').replace(/[\p{M}'’]/gu, '')
  const words = plain.toLowerCase().match(/[a-z\d]+/g) ?? []
  return words.join('-').slice(0, 100).replace(/-$/, '')
}
