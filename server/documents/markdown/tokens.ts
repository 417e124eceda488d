import { convert } from 'html-to-text'
import { Marked, type MarkedToken, type Token } from 'marked'
import { tangledMarkdown } from '../refusals.ts'

/** Footnotes are no part of CommonMark, but every blog engine has them. */
type NoteToken =
  { type: 'noteMark'; raw: string; id: string } | { type: 'note'; raw: string; id: string; tokens: Token[] }

const marked = new Marked({
  extensions: [
    {
      name: 'note',
      level: 'block',
      tokenizer(source) {
        const [raw, id, text = ''] =
          /^\[\^([^\]\s]+)\]:(.*(?:\n(?!\[\^|#|[-*] |```)\S.*|\n+(?: {2,}|\t)\S.*)*)/.exec(source) ?? []
        if (raw)
          return {
            type: 'note',
            raw,
            id,
            tokens: this.lexer.blockTokens(text.trim().replace(/^( {2,4}|\t)/gm, ''), []),
          }
      },
    },
    {
      name: 'noteMark',
      level: 'inline',
      tokenizer(source) {
        const [raw, id] = /^\[\^([^\]\s]{1,100})\](?!\()/.exec(source) ?? []
        if (raw) return { type: 'noteMark', raw, id }
      },
    },
  ],
})

export function tokensOf(markdown: string): Token[] {
  try {
    return marked.lexer(markdown)
  } catch (error) {
    throw error instanceof RangeError ? tangledMarkdown() : error
  }
}

/** marked's own type allows for any extension, which hides the kind of each token. */
export function narrowed(tokens: Token[]): (MarkedToken | NoteToken)[] {
  return tokens as (MarkedToken | NoteToken)[]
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
