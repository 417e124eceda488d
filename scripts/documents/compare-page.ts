import * as chrono from 'chrono-node'
import { diffArrays } from 'diff'
import type { Briefing } from '../../client/shared/briefing.ts'
import { collapse } from './mail.ts'
import type { Paragraph } from './page.ts'

/** A word, or a whole list number, with the paragraph or the line that it stands in. */
interface Token {
  text: string
  lowerCase: string
  isNumber: boolean
  line: string
}

const word = /\d+(?:\.\d+)+|[\p{L}\p{N}]+/gu
/** "3.", "(b)", "iv)" or "1.2.3" at the start of a line, perhaps after a bullet. */
const listNumber = /^[\s*-]*(\(?(?:\d+(?:\.\d+)*|[a-z]|[ivxlc]+)[.)]|\d+(?:\.\d+)+)\s/i
const noteMark = /\[\d+\]/g
const marking = /(?:\b(?:classification|marking)\W*)?\bTLP\W*(CLEAR|WHITE|GREEN|AMBER(\W*STRICT)?|RED)\b/gi

/** How a mail's text differs from the page: lost words, a changed order, wrong numbers. */
export function differencesFromPage(page: Paragraph[], mail: string, briefing: Briefing): string[] {
  const paragraphs = withoutMasthead(page, briefing)
  const shown = mail.split('\n').flatMap(tokensOfLine)
  const allShown = phraseOf(shown)
  const wanted = paragraphs.filter(({ mayMove }) => !mayMove).flatMap(tokensOfParagraph)
  const changes = diffArrays(wanted, shown, { comparator: isSame })
  const added = phraseOf(changes.flatMap(({ added, value }) => (added ? value : [])))

  const inOrder = changes.flatMap(({ added: isAdded, removed, value }, at) => {
    if (removed) return byLine(value).map((tokens) => faultOf(tokens, added.includes(phraseOf(tokens))))
    // A number is the last thing that the mail adds before a paragraph which it shares with the page.
    const last = value.at(-1)
    const isExtra =
      isAdded && last?.isNumber && !changes[at - 1]?.removed && changes[at + 1]?.value[0]?.line === last.line
    return isExtra ? [`number that the page lacks: ${quote(last.line)}`] : []
  })
  const anywhere = paragraphs
    .filter(({ mayMove }) => mayMove)
    .map(tokensOfParagraph)
    .filter((tokens) => tokens.length > 0 && !allShown.includes(phraseOf(tokens)))
  return [...inOrder, ...anywhere.map((tokens) => faultOf(tokens, false))]
}

/** A style may set words in capitals, but item "A" is not item "a". */
function isSame(one: Token, other: Token): boolean {
  return one.isNumber && other.isNumber ? one.text === other.text : one.lowerCase === other.lowerCase
}

function faultOf(tokens: Token[], isElsewhere: boolean): string {
  const line = quote(tokens[0]?.line ?? '')
  if (tokens.every(({ isNumber }) => isNumber)) return `wrong or missing number: ${line}`
  return `${isElsewhere ? 'moved' : 'lost'}: ${quote(phraseOf(tokens))} in ${line}`
}

/** The mail sets the title, the marking and the dates in a place and a form of its own. */
function withoutMasthead(page: Paragraph[], { title, date, tlp, sections }: Briefing): Paragraph[] {
  const days = [date, ...sections.flatMap(({ groups }) => groups.map((group) => group.date))]
  const titleLine = title && page.find(({ text }) => collapse(text).includes(collapse(title)))
  return page.map((paragraph) => {
    let text = collapse(paragraph.text)
    if (paragraph === titleLine) text = text.replace(collapse(title ?? ''), ' ')
    if (tlp) text = text.replace(marking, ' ')
    for (const found of /\d{4}/.test(text) ? [...chrono.strict.parse(text), ...chrono.en.GB.parse(text)] : []) {
      const [year, month, day] = [found.start.get('year'), found.start.get('month'), found.start.get('day')]
      const written = new Date(Date.UTC(year ?? 0, (month ?? 1) - 1, day ?? 1)).toJSON().slice(0, 10)
      if (!found.end && days.includes(written)) text = text.replace(found.text, ' ').replace(/^\W*date\W*$/i, '')
    }
    return { ...paragraph, text }
  })
}

function tokensOfParagraph({ number, text }: Paragraph): Token[] {
  const line = collapse(`${number} ${text}`)
  const tokens = tokensOfLine(line)
  const numberLength = tokensOfLine(`${number} `).length
  return tokens.map((token, at) => (at < numberLength ? { ...token, isNumber: true } : token))
}

function tokensOfLine(line: string): Token[] {
  const text = line
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(noteMark, ' ')
  const numberEnd = listNumber.exec(text)?.[0].length ?? 0
  return [...text.matchAll(word)].map(({ 0: found, index }) => ({
    text: found,
    // A story's "01" is the page's "1."
    lowerCase: found.toLowerCase().replace(/^0(?=\d$)/, ''),
    isNumber: index < numberEnd,
    line,
  }))
}

function byLine(tokens: Token[]): Token[][] {
  const lines: Token[][] = []
  for (const token of tokens) {
    const last = lines.at(-1)
    if (last?.[0]?.line === token.line) last.push(token)
    else lines.push([token])
  }
  return lines
}

/** With a space at each end, so that only whole words match. */
function phraseOf(tokens: Token[]): string {
  return ` ${tokens.map(({ lowerCase }) => lowerCase).join(' ')} `
}

function quote(text: string): string {
  return JSON.stringify(collapse(text).replace(/^(.{80}).+/u, '$1…'))
}
