import type { Token, Tokens } from 'marked'
import type { Span } from '../../../client/shared/briefing.ts'
import { plainLook } from '../document.ts'
import { allLines, isLine, type Line, type Piece, plainLine, withRuns } from '../lines.ts'
import { notesOf, type Outline } from '../outline.ts'
import { sliceRuns, trimRuns } from '../runs.ts'
import { indicatorsIn } from '../spans.ts'
import { findTlp } from '../tlp.ts'
import { type Inline, inlinesOf, isPicture, type Reading, type Site } from './inlines.ts'
import { narrowed, tokensOf } from './tokens.ts'

/** Markdown can only count 1, 2, 3, so an item gives any other number itself: `1. {#a)} Words`. */
const ownNumber = /^\{#([^}\n]{1,100})\} ?/
const deepestList = 9

/** Markdown says what each line is, so nothing is guessed. A picture's name is its address, for the caller to look up. */
export function markdownOutline(markdown: string, site: Site): Outline {
  const tokens = narrowed(tokensOf(markdown))
  const notes = new Map(tokens.flatMap((token) => (token.type === 'note' ? [[token.id, token.tokens]] : [])))
  const commentsCanEnd = markdown.includes('-->')
  const reading: Reading = { ...site, notes, noteOrder: [], warnings: new Set(), isInComment: false, commentsCanEnd }
  const pieces = piecesOf(
    tokens.filter(({ type }) => type !== 'note'),
    reading,
    null,
  )
  reading.isInComment = false
  // A note that nothing refers to is kept too.
  for (const id of notes.keys()) if (!reading.noteOrder.includes(id)) reading.noteOrder.push(id)
  const notePieces = notesOf(reading.noteOrder.map((id) => piecesOf(notes.get(id) ?? [], reading, null)))

  const texts = allLines([...pieces, ...notePieces]).map(({ text }) => text)
  const [first] = pieces
  return {
    title: isLine(first) && first.outline === 1 ? first : undefined,
    pieces,
    notes: notePieces,
    margins: [],
    bodySize: plainLook.size,
    tlp: findTlp(texts).tlp,
    indicators: new Set(texts.flatMap(indicatorsIn)),
    warnings: reading.warnings,
  }
}

function piecesOf(tokens: Token[], reading: Reading, role: Line['role'], depth = 0): Piece[] {
  return narrowed(tokens).flatMap((token): Piece[] => {
    switch (token.type) {
      case 'heading':
        return linesOf(inlinesOf(token.tokens, reading), {
          outline: token.depth,
          level: token.depth,
          isProminent: true,
        })
      case 'paragraph':
      case 'text':
        return linesOf(inlinesOf(token.tokens ?? [token], reading), { role })
      case 'html':
        return linesOf(inlinesOf([token], reading), { role })
      case 'note':
        return linesOf([{ text: token.raw }], { role })
      case 'blockquote':
        return piecesOf(token.tokens, reading, 'quote')
      case 'code':
        return token.text.trim() && !reading.isInComment
          ? [lineOf([{ text: token.text, code: true }], { role: 'code' })]
          : []
      case 'list':
        return token.items.flatMap((_, index) => itemPieces(token, index, reading, depth))
      case 'table': {
        const [header = [], ...rows] = [token.header, ...token.rows].map((row) =>
          row.map(({ tokens }) => linesOf(inlinesOf(tokens, reading), {})),
        )
        // Markdown has no table without a header, so a blank one stands for none.
        return [{ type: 'table', header: header.flat().length > 0 ? header : null, rows }]
      }
      default:
        return []
    }
  })
}

function lineOf(spans: Span[], look: Partial<Line>): Line {
  return withRuns(
    { ...plainLine(''), ...look },
    spans.map((span) => ({ ...plainLook, ...span })),
  )
}

/** A picture is a piece of its own, so it parts the text around it. */
function linesOf(inlines: Inline[], look: Partial<Line>): Piece[] {
  const pieces: Piece[] = []
  let spans: Span[] = []
  for (const inline of [...inlines, null]) {
    if (inline && !isPicture(inline)) spans.push(inline)
    else {
      const line = lineOf(trimRuns(spans), look)
      pieces.push(...(line.text ? [line] : []), ...(inline ? [inline] : []))
      spans = []
    }
  }
  return pieces
}

/** An item's opening paragraphs are its line. Whatever else is in it follows, and the list's numbers then go on. */
function itemPieces({ ordered, start, items }: Tokens.List, index: number, reading: Reading, depth: number): Piece[] {
  const tokens = narrowed(items[index]?.tokens ?? [])
  const end = tokens.findIndex(({ type }) => !/^(checkbox|text|paragraph|space)$/.test(type))
  const inlines = tokens.slice(0, end < 0 ? undefined : end).flatMap((token) => {
    if (token.type === 'space') return []
    const words = inlinesOf(token.type === 'paragraph' ? token.tokens : [token], reading)
    return token.type === 'checkbox' ? words : [...words, { text: '\n' }]
  })
  const [, number] = (ordered && ownNumber.exec(items[index]?.text ?? '')) || []
  const spans = inlines.filter((inline): inline is Span => !isPicture(inline))
  const marker = number?.replace(/\\(.)/g, '$1')
  const line = lineOf(trimRuns(sliceRuns(spans, marker ? marker.length + 3 : 0)), {
    list: { level: Math.min(depth, deepestList), ordered },
    marker: ordered ? (marker ?? `${Number(start) + index}.`) : '',
    after: index === 0 && depth === 0 ? 'rule' : 'paragraph',
  })
  const rest = end < 0 ? [] : piecesOf(tokens.slice(end), reading, null, depth + 1)
  return [...(line.text || !reading.isInComment ? [line] : []), ...inlines.filter(isPicture), ...rest]
}
