import type { Span } from '../../../../client/shared/briefing.ts'
import { cveRecord } from '../../../documents/links.ts'

const special = /[\\`*[\]<~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|&(?=#?\w+;)/gu
const isWordy = /[^\s\p{P}\p{S}]/u

export function escapeText(text: string): string {
  return text.replace(special, '\\$&')
}

/** More backticks than the code has in a row. */
export function fenceFor(code: string, least: number): string {
  return '`'.repeat((code.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length + 1), least))
}

export function writeSpans(spans: Span[]): string {
  const pieces = spans.flatMap(piecesOf).filter(({ text }) => text)
  const written: string[] = []
  for (const [at, { text, mark }] of pieces.entries()) {
    const [before, after] = [pieces[at - 1], pieces[at + 1]]
    if (mark) {
      // Marks that touch would be read as one run, so neighbours take turns with the two kinds.
      const own = before?.mark && written.at(-1)?.endsWith('*') ? mark.replaceAll('*', '_') : mark
      written.push(own + text + own)
      continue
    }
    // A mark between a letter and punctuation, as in **Note:**this, counts only if the letter is an entity.
    const needsStart = before?.mark && (!isWordy.test(before.text.slice(-1)) || written.at(-1)?.endsWith('_'))
    const needsEnd = after?.mark && !isWordy.test(after.text.charAt(0))
    const asEntity = (letter: string): string => (isWordy.test(letter) ? `&#${letter.codePointAt(0)};` : letter)
    const started = needsStart ? text.replace(/^./u, asEntity) : text
    const ended = needsEnd ? started.replace(/.$/u, asEntity) : started
    written.push(after?.text.startsWith('[') ? ended.replace(/!$/, '\\!') : ended)
  }
  return written.join('')
}

/** Emphasis cannot start or end with a space, and code cannot hold a line break. */
function piecesOf(span: Span): { text: string; mark: string }[] {
  const mark = '*'.repeat((span.bold ? 2 : 0) + (span.italic ? 1 : 0))
  return span.text.split(/(\n)/).flatMap((line) => {
    const words = line.trim()
    const start = line.indexOf(words)
    return [
      { text: line.slice(0, start), mark: '' },
      { text: words && writeWords({ ...span, text: words }), mark },
      { text: line.slice(start + words.length), mark: '' },
    ]
  })
}

function writeWords({ text, code, href }: Span): string {
  if (code) {
    const [fence, pad] = [fenceFor(text, 1), text.includes('`') ? ' ' : '']
    return fence + pad + text + pad + fence
  }
  // A CVE id is linked again when it is read.
  if (!href || href === cveRecord(text)) return escapeText(text)
  return href === text ? `<${href}>` : `[${escapeText(text)}](${href.replace(/[()]/g, '\\$&')})`
}
