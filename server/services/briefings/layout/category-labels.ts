// Categories that have no heading, but are named in a table's column or at the start of each item.
import { plainText } from '../../../../client/shared/briefing.ts'
import { type DataTable, isLine, type Line, type Piece, plainLine, withRuns } from '../../../documents/lines.ts'
import { isBold, sliceRuns, splitLeadIn, wordCount } from '../../../documents/runs.ts'
import { cellRuns } from '../../../documents/tables.ts'
import { isTopic } from './vocabulary.ts'

export interface Category {
  title: Line | null
  pieces: Piece[]
}

const categoryColumn = /^(category|topic|theme|section)$/i
const opensWithTag = /^(?:\[(\p{L}[^\]:]{1,40})\][\s:–—-]+|([\p{L}&/ -]{2,40}?)(?::| [–—|-]) +(?=\S+ \S+ \S))/u

/** The categories of a table that names them in a column. A blank cell there goes on with the one above. */
export function categoriesInTable(table: DataTable): Category[] | null {
  const named = table.header?.findIndex((cell) => categoryColumn.test(lineOf(cell).text)) ?? -1
  const column = named < 0 && (table.header ? opensWithTopics(table) : isNewsList(table)) ? 0 : named
  if (column < 0 || table.isTiles || table.rows.length === 0) return null

  const categories = new Map<string, { title: Line | null; rows: Piece[][][] }>()
  let name = ''
  for (const cells of table.rows) {
    const title = lineOf(cells[column] ?? [])
    name = title.text || name
    const category = categories.get(name) ?? { title: name ? title : null, rows: [] }
    category.rows.push(cells.toSpliced(column, 1))
    categories.set(name, category)
  }
  const header = table.header?.toSpliced(column, 1) ?? null
  return [...categories.values()].map(({ title, rows }) => ({
    title,
    pieces: rows.every((cells) => cells.length === 1)
      ? rows.map(([cell = []]) => ({ ...lineOf(cell), list: { level: 0, ordered: false } }))
      : [{ type: 'table', header, rows }],
  }))
}

function lineOf(cell: Piece[]): Line {
  return withRuns(plainLine(''), cellRuns(cell))
}

function opensWithTopics({ rows }: DataTable): boolean {
  const names = rows.map(([name = []]) => lineOf(name).text).filter(Boolean)
  return names.length > 1 && rows.every(([, item = []]) => wordCount(lineOf(item).text) > 3) && names.every(isTopic)
}

/** Two columns: a few words in bold, and a sentence. */
function isNewsList({ rows }: DataTable): boolean {
  return rows.every(([label = [], item = [], third]) => {
    const { runs, text } = lineOf(label)
    const isName = !text || (isBold(runs) && !/[\d[]/.test(text) && wordCount(text) <= 4)
    return isName && !third && wordCount(lineOf(item).text) > 3
  })
}

/**
 * The categories of a section typed as "**Ransomware:** …" or "[Ransomware] …". Lead-ins that name a firm or an event
 * open items instead, so most must be topics.
 */
export function runInCategories(pieces: Piece[]): Category[] | null {
  const splits = pieces.map((line) => {
    if (!isLine(line) || line.list?.level) return null
    const isAlone = line.text.endsWith(':') && isTopic(line.text)
    return isAlone ? { lead: line.runs, rest: [] } : (splitTag(line) ?? splitLeadIn(line.runs))
  })
  const names = splits.flatMap((split) => (split ? [plainText(split.lead)] : []))
  const isRunIn = splits[0]?.rest.length && names.length > 1 && names.every((name) => wordCount(name) <= 4)
  if (!isRunIn || names.filter(isTopic).length * 2 < names.length) return null

  const categories: Category[] = []
  for (const [at, piece] of pieces.entries()) {
    const split = splits[at]
    const last = categories.at(-1)
    if (!split || !isLine(piece)) last?.pieces.push(piece)
    else {
      const title = withRuns(plainLine(''), split.lead)
      const item = split.rest.length > 0 ? [withRuns(piece, split.rest)] : []
      if (last?.title?.text === title.text) last.pieces.push(...item)
      else categories.push({ title, pieces: item })
    }
  }
  return categories
}

/** A name in brackets, or a topic before a colon or a dash, needs no bold. */
function splitTag({ text, runs }: Line): ReturnType<typeof splitLeadIn> {
  const [tag, bracketed, bare = ''] = opensWithTag.exec(text) ?? []
  if (!tag || !(bracketed || isTopic(bare))) return null
  const lead = bracketed ? sliceRuns(runs, 1, bracketed.length + 1) : sliceRuns(runs, 0, bare.length)
  return { lead, rest: sliceRuns(runs, tag.length) }
}
