import type { Block, List, ListItem, Span } from '../../../../client/shared/briefing.ts'
import type { Run } from './document.ts'
import { isLine, type Line, type Piece } from './lines.ts'
import { isOnlyLink } from './runs.ts'
import type { Setting } from './setting.ts'
import { spansOf } from './spans.ts'
import { isSourceLine } from './vocabulary.ts'

/** Half a tab stop: less than this is not a deeper level. */
const indentStep = 170

/** Gathers lines into lists, and keeps a source or an indented continuation with the item that it follows. */
export function blocksOf(pieces: Piece[], setting: Setting, isSubheading: (line: Line) => boolean): Block[] {
  const blocks: Block[] = []
  let open: { list: List; line: Line }[] = []

  for (const piece of pieces) {
    const last = blocks.at(-1)
    const item = open.at(-1)?.list.items.at(-1)
    if (!isLine(piece)) blocks.push(piece.type === 'table' ? tableOf(piece.header, piece.rows, setting) : piece)
    else if (isSubheading(piece)) blocks.push({ type: 'subheading', spans: spansOf(headingAsTyped(piece), setting) })
    else if (piece.list && !(item && isListedSource(piece, item) && !setting.isIndicatorList)) {
      open = addItem(open, piece, { spans: spansOf(piece.runs, setting) }, blocks)
      continue
    } else if (item && continuesItem(piece, open[0]?.line)) {
      append(item, spansOf(piece.runs, setting))
      continue
    } else if (last?.type === 'paragraph' && isAttached(piece, setting)) append(last, spansOf(piece.runs, setting))
    else blocks.push({ type: 'paragraph', spans: spansOf(piece.runs, setting) })
    open = []
  }
  return blocks
}

export function headingAsTyped({ runs, marker, list }: Line): Run[] {
  const number = runs[0] && list?.ordered && marker ? [{ ...runs[0], href: undefined, text: `${marker} ` }] : []
  return [...number, ...runs].map((run) => ({ ...run, bold: false }))
}

export function continuesItem(line: Line, item: Line | undefined): boolean {
  if (line.after === 'soft break' || isSourceLine(line.text) || isOnlyLink(line.runs)) return true
  if (line.boxed && !item?.boxed) return true
  return line.after === 'paragraph' && line.indent >= Math.max(item?.indent ?? 0, indentStep)
}

/** A source may get a bullet of its own, by pressing Enter after an item. */
function isListedSource({ text }: Line, { spans }: ListItem): boolean {
  return /^sources?:/i.test(text) || (/^https?:\S+$/.test(text) && spans.every(({ href, code }) => !href && !code))
}

function isAttached({ text }: Line, { isIndicatorList }: Setting): boolean {
  return isSourceLine(text) && !(isIndicatorList && /^(http|www|url)/i.test(text))
}

function append(target: { spans: Span[] }, spans: Span[]): void {
  target.spans.push({ text: '\n' }, ...spans)
}

function tableOf(header: Run[][] | null, rows: Run[][][], setting: Setting): Block {
  const cells = (row: Run[][]): Span[][] => row.map((runs) => spansOf(runs, setting))
  return { type: 'table', header: header && cells(header), rows: rows.map(cells) }
}

/** Positive when a list item is nested under another. */
export function compareDepths(line: Line, other: Line): number {
  const levels = (line.list?.level ?? 0) - (other.list?.level ?? 0)
  // A real list's indent is usually in its definition, so only a typed one can be measured from zero.
  const isMeasurable = line.marker !== '' || (line.indent > 0 && other.indent > 0)
  const steps = isMeasurable ? Math.trunc((line.indent - other.indent) / indentStep) : 0
  // A typed bullet's level is only guessed from its shape.
  return line.marker && other.marker ? steps || levels : levels || steps
}

function addItem(
  before: { list: List; line: Line }[],
  line: Line,
  item: ListItem,
  blocks: Block[],
): { list: List; line: Line }[] {
  const open = before.filter((level, depth) => depth === 0 || compareDepths(line, level.line) >= 0)
  const top = open.at(-1)
  const list: List = { type: 'list', ordered: line.list?.ordered ?? false, items: [item] }
  const parent = top?.list.items.at(-1)
  const isBulletUnderNumber = top?.list.ordered && !list.ordered && open.length === 1

  if (top && parent && (compareDepths(line, top.line) > 0 || isBulletUnderNumber)) {
    if (parent.sublist) parent.sublist.items.push(item)
    else parent.sublist = list
    return [...open, { list: parent.sublist, line }]
  }
  const sibling = open.findLast((level) => level.list.ordered === list.ordered) ?? (open.length > 1 ? top : undefined)
  if (sibling) {
    sibling.list.items.push(item)
    return [...open.slice(0, open.indexOf(sibling)), { list: sibling.list, line }]
  }
  blocks.push(list)
  return [{ list, line }]
}
