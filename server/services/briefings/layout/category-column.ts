import { plainText } from '../../../../client/shared/briefing.ts'
import type { Run } from './document.ts'
import { type DataTable, type Line, type Piece, plainLine, withRuns } from './lines.ts'
import { wordCount } from './runs.ts'
import { isTopic } from './topics.ts'

export interface Category {
  title: Line | null
  pieces: Piece[]
}

const categoryColumn = /^(category|topic|theme|section)$/i

/** The categories of a table that names them in a column. A blank cell there goes on with the one above. */
export function categoriesInTable(table: DataTable): Category[] | null {
  const named = table.header?.findIndex((runs) => categoryColumn.test(plainText(runs))) ?? -1
  const column = named < 0 && (table.header ? opensWithTopics(table) : isNewsList(table)) ? 0 : named
  if (column < 0) return null

  const categories = new Map<string, { title: Line | null; rows: Run[][][] }>()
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
      ? rows.map(([runs = []]) => ({ ...lineOf(runs), list: { level: 0, ordered: false } }))
      : [{ type: 'table', header, rows }],
  }))
}

function lineOf(runs: Run[]): Line {
  return withRuns(plainLine(''), runs)
}

function opensWithTopics({ rows }: DataTable): boolean {
  const names = rows.map(([name = []]) => plainText(name)).filter(Boolean)
  return names.length > 1 && rows.every(([, item = []]) => wordCount(plainText(item)) > 3) && names.every(isTopic)
}

/** Two columns: a few words in bold, and a sentence. */
function isNewsList({ rows }: DataTable): boolean {
  return rows.every(([label = [], item = [], third]) => {
    const isName = label.every(({ bold, text }) => bold && !/[\d[]/.test(text)) && wordCount(plainText(label)) <= 4
    return isName && !third && wordCount(plainText(item)) > 3
  })
}
