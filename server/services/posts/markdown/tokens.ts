import { runInNewContext } from 'node:vm'
import { convert } from 'html-to-text'
import { Marked, type MarkedToken, type Token } from 'marked'
import { second } from '../../../../client/shared/durations.ts'
import { CipherError, systemCode } from '../../../errors.ts'

const patience = 5 * second

// A footnote of one word would otherwise be taken for a link's definition, and vanish.
const marked = new Marked({ tokenizer: { def: (source) => (source.startsWith('[^') ? undefined : false) } })

export function tokensOf(markdown: string): Token[] {
  try {
    // Thousands of unclosed marks can take minutes to read, and the site would stand still. Only `vm` can cut that short.
    return runInNewContext('read()', { read: () => marked.lexer(markdown) }, { timeout: patience })
  } catch (error) {
    if (!(error instanceof RangeError) && systemCode(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
    const message = 'The text has too many nested or unclosed marks to be read. Put logs and code between ``` lines.'
    throw new CipherError('invalid_input', message, { field: 'body' })
  }
}

/** marked's own type allows for extensions, which hides the kind of each token. None is in use. */
export function known(tokens: Token[]): MarkedToken[] {
  return tokens as MarkedToken[]
}

/** The address of each picture, as it was typed. */
export function pictureAddresses(tokens: Token[]): string[] {
  const addresses = new Set<string>()
  // It gathers what the callback returns, and ours returns no promise.
  void marked.walkTokens(tokens, (token) => {
    if (token.type === 'image') addresses.add(token.href)
  })
  return [...addresses]
}

export function decodeEntities(text: string): string {
  return text.replace(/&(?:#(\d{1,7})|#(x[\da-f]{1,6})|[a-z][a-z\d]{1,31});/gi, (entity, decimal, hex) => {
    if (!decimal && !hex) {
      // HTML would also read "&notes;" as "¬es;".
      const character = convert(entity)
      return character.length > 1 && character.endsWith(';') ? entity : character
    }
    const point = Number(`0${decimal ?? hex}`)
    const isCharacter = point > 0 && point <= 0x10ffff && (point < 0xd800 || point > 0xdfff)
    return isCharacter ? String.fromCodePoint(point) : '\ufffd'
  })
}
