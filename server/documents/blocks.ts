import { type Block, type List, type ListItem, plainText, type Span } from '../../client/shared/briefing.ts'
import { plainLook } from './document.ts'
import { type DataTable, isLine, type Line, type Piece } from './lines.ts'
import { type LinkSetting, spansOf } from './spans.ts'
import { cellRuns } from './tables.ts'

/** What the caller makes of a line. `item` is the list item above it, if a list is open. */
export interface BlockRules {
  /** 0 for a subheading, and more for one under another. */
  subheadingDepth?: (line: Line) => number | undefined
  continues?: (line: Line, item: Line | undefined) => boolean
}

interface OpenList {
  list: List
  /** Its latest item. */
  line: Line
}

/** Half a tab stop: less than this is not a deeper level. */
const indentStep = 170

/** Gathers lines into lists, and keeps a continuation with the item or the paragraph that it follows. */
export function blocksOf(pieces: Piece[], setting: LinkSetting, rules: BlockRules = {}): Block[] {
  const { subheadingDepth, continues = continuesItem } = rules
  const blocks: Block[] = []
  let open: OpenList[] = []

  for (const piece of pieces) {
    const last = blocks.at(-1)
    const above = open.at(-1)?.list.items.at(-1) ?? (last?.type === 'paragraph' ? last : undefined)
    const depth = isLine(piece) ? subheadingDepth?.(piece) : undefined
    if (piece.type === 'table') blocks.push(...tableBlocks(piece, setting))
    else if (piece.type === 'picture') blocks.push(piece)
    else if (piece.role === 'code')
      blocks.push({ type: 'paragraph', spans: [{ text: codeOf(piece, setting), code: true }] })
    else if (depth !== undefined)
      blocks.push({ type: 'subheading', spans: headingSpans(piece, setting), ...(depth > 0 && { isMinor: true }) })
    else if (above && continues(piece, open[0]?.line)) {
      above.spans.push({ text: '\n' }, ...spansOf(piece.runs, setting))
      continue
    } else if (piece.list) {
      open = addItem(piece.after === 'rule' ? [] : open, piece, spansOf(piece.runs, setting), blocks)
      continue
    } else blocks.push({ type: 'paragraph', spans: spansOf(piece.runs, setting) })
    open = []
  }
  return blocks.map((block) => (block.type === 'list' ? numbered(block) : block))
}

/** A heading behind its number. In Word its bold is only how it is set, but in Markdown it was asked for. */
export function headingSpans({ runs, marker, list }: Line, setting: LinkSetting, keepsBold = false): Span[] {
  const number = list?.ordered ? [{ ...plainLook, text: `${marker} ` }] : []
  return spansOf(
    [...number, ...runs].map((run) => ({ ...run, bold: keepsBold && run.bold })),
    setting,
  )
}

export function codeOf({ runs, text }: Line, setting: LinkSetting): string {
  return text.slice(0, text.length - text.trimStart().length) + plainText(spansOf(runs, setting))
}

export function continuesItem(line: Line, item: Line | undefined): boolean {
  if (!item || line.list) return false
  if (line.after === 'soft break' || (line.boxed && !item.boxed)) return true
  return line.after === 'paragraph' && line.indent >= Math.max(item.indent, indentStep)
}

/** Positive when a list item is nested under another. */
export function compareDepths(line: Line, other: Line): number {
  const levels = (line.list?.level ?? 0) - (other.list?.level ?? 0)
  // Two of Word's lists that were pasted from different places may stand a little apart, and mean nothing by it.
  const step = line.list?.isTyped || line.list?.ordered !== other.list?.ordered ? indentStep : 2 * indentStep
  const steps =
    line.list?.isTyped || (line.indent > 0 && other.indent > 0) ? Math.trunc((line.indent - other.indent) / step) : 0
  // A typed bullet's level is only guessed from its shape.
  return line.list?.isTyped && other.list?.isTyped ? steps || levels : levels || steps
}

/** A cell holds only words, so its pictures follow the table. */
function tableBlocks({ header, rows, isTiles }: DataTable, setting: LinkSetting): Block[] {
  const cells = (row: Piece[][]): Span[][] => row.map((cell) => spansOf(cellRuns(cell), setting))
  const picturesIn = (piece: Piece): Piece[] =>
    piece.type === 'table' ? [piece.header ?? [], ...piece.rows].flat(2).flatMap(picturesIn) : [piece]
  const pictures = new Set(picturesIn({ type: 'table', header, rows }).filter((piece) => piece.type === 'picture'))
  return [
    { type: 'table', header: header && cells(header), rows: rows.map(cells), ...(isTiles && { isTiles }) },
    ...pictures,
  ]
}

function addItem(before: OpenList[], line: Line, spans: Span[], blocks: Block[]): OpenList[] {
  const ordered = line.list?.ordered ?? false
  const item: ListItem = { spans, ...(ordered && { marker: line.marker }) }
  const list: List = { type: 'list', ordered, items: [item] }
  const open = before.filter((level, depth) => depth === 0 || compareDepths(line, level.line) >= 0)
  const top = open.at(-1)
  const parent = top?.list.items.at(-1)

  if (top && parent && (compareDepths(line, top.line) > 0 || (top.list.ordered && !ordered && open.length === 1))) {
    if (parent.sublist) parent.sublist.items.push(item)
    else parent.sublist = list
    return [...open, { list: parent.sublist, line }]
  }
  const sibling = open.findLast((level) => level.list.ordered === ordered) ?? (open.length > 1 ? top : undefined)
  const jumps =
    sibling === open[0] && digitsOf(line.marker) - digitsOf(sibling?.line.marker) !== 1 && digitsOf(line.marker) >= 0
  if (sibling && !(jumps && ordered)) {
    sibling.list.items.push(item)
    return [...open.slice(0, open.indexOf(sibling)), { list: sibling.list, line }]
  }
  blocks.push(list)
  return [{ list, line }]
}

/** 7 for "7.", and NaN for any other kind of number. */
function digitsOf(marker = ''): number {
  return /^(0|[1-9]\d{0,8})\.$/.test(marker) ? Number.parseInt(marker, 10) : Number.NaN
}

/** A list that counts 1, 2, 3 needs only its start. In any other, each item carries its own number. */
function numbered({ ordered, items }: List): List {
  const start = digitsOf(items[0]?.marker)
  const isPlain = items.every(({ marker }, at) => (ordered ? digitsOf(marker) === start + at : !marker))
  return {
    type: 'list',
    ordered: ordered || !isPlain,
    ...(ordered && isPlain && start !== 1 && { start }),
    items: items.map(({ spans, marker = '•', sublist }) => ({
      spans,
      ...(!isPlain && { marker }),
      ...(sublist && { sublist: numbered(sublist) }),
    })),
  }
}
