import { matchesIn } from '../../documents/matches.ts'

/** A text with the analyst's defanging undone. */
export interface Refanged {
  text: string
  /** Where a place in `text` is in the text as typed. */
  typedAt(place: number): number
  /** Whether the analyst defanged anything between two places in `text`. */
  isMarked(start: number, end: number): boolean
}

const bracketed = (inside: string): string => String.raw`(?:\[\[?|[({<]) ?(?:${inside}) ?(?:\]\]?|[)}>])`
const dot = bracketed('[.。]|dot')
const at = bracketed('@|at')
/** In "written with [.] in place of a dot", the mark stands for itself. */
const notAfterWord = String.raw`(?<!\b(?:with|use|uses|using|replace|remove|the|a|as|by|and|or|to|of|every|each|all))`
const slashes = String.raw`(?:\[://\]|\[:\]//|\[:/\]/|:\[//\]|:?//|:\\\\|:\\/\\/)`

const styles: { pattern: string; real: (typed: string) => string; isMark?: false }[] = [
  {
    pattern: String.raw`(?:\b(?:h(?:xx|\*\*|__|xt|tx|\[(?:tt|xx)\])p(?:s|\[s\]|\(s\))?|h(?:xxx|ttx)s?|http\[s\]|meows?)|\[h(?:tt|xx)ps?\])${slashes}`,
    real: (typed) => (/s/i.test(typed) ? 'https://' : 'http://'),
  },
  { pattern: String.raw`\bfxp${slashes}`, real: () => 'ftp://' },
  { pattern: String.raw`\[(?:://|::|:|//?)\]`, real: (typed) => typed.slice(1, -1) },
  { pattern: `${dot}| (?<=${notAfterWord} )${dot} ?`, real: () => '.' },
  { pattern: `${at}| ${at} ?`, real: () => '@' },
  // Half a bracket, or a backslash.
  { pattern: String.raw`(?:\[\.|\.\]|\\\.)(?<=[a-z\d]..)(?=[a-z\d])`, real: () => '.' },
  // These may be plain English, as in "the dot com years", so they prove nothing by themselves.
  { pattern: String.raw` (?<=\w${notAfterWord} )dot (?=\w)`, real: () => '.', isMark: false },
  { pattern: String.raw`[\u00ad\u200b-\u200d\u2060]`, real: () => '', isMark: false },
  { pattern: String.raw`[\u2010\u2011]`, real: () => '-', isMark: false },
]
const anyStyle = new RegExp(styles.map(({ pattern }) => `(${pattern})`).join('|'), 'gi')

export function refangText(typed: string): Refanged {
  const matches = matchesIn(typed, anyStyle)
  if (matches.length === 0) return { text: typed, typedAt: (place) => place, isMarked: () => false }

  let text = ''
  let read = 0
  const places: number[] = []
  const marks = new Set<number>()
  const keepUpTo = (end: number): void => {
    text += typed.slice(read, end)
    while (read < end) places.push(read++)
  }
  for (const match of matches) {
    const style = styles.find((_, group) => match[group + 1] !== undefined)
    const real = style?.real(match[0]) ?? ''
    keepUpTo(match.index)
    if (style?.isMark !== false) marks.add(text.length)
    text += real
    while (places.length < text.length) places.push(read)
    read += match[0].length
  }
  keepUpTo(typed.length)

  return {
    text,
    typedAt: (place) => places[place] ?? typed.length,
    isMarked(start, end) {
      for (let place = start; place < end; place++) if (marks.has(place)) return true
      return false
    },
  }
}
