import mammoth from 'mammoth'
import type { Picture } from '../../../client/shared/briefing.ts'
import {
  type Cell,
  type Content,
  cleanText,
  type Grid,
  plainLook,
  plainParagraph,
  type Run,
  type WordDocument,
  widestTable,
} from '../document.ts'
import { type Findings, lookEnd, type RunDetails } from './scope.ts'

export type Simplified = Record<'body' | 'margins' | 'unusedMargins' | 'footnotes' | 'endnotes', string>

/** The parts of mammoth's untyped tree that are used here. */
interface TreeNode {
  type: string
  children?: TreeNode[]
  styleId: string | null
  value?: string
  isHeader?: boolean
  colSpan?: number
  rowSpan?: number
}

interface Tree extends TreeNode {
  notes: { resolve(reference: object): { body: TreeNode[] } | null }
}

const namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
const sliceLength = 100_000
/** A slice that opens like this goes on with the last table of the slice before. */
const tableGoesOn = '<w:body><w:tbl>'

/** mammoth works out merged cells, symbols and notes. It has no page margins, so they go in as notes. */
export async function readWithMammoth(
  parts: Simplified,
  findings: Findings,
  pictures: (Picture | null)[],
): Promise<Pick<WordDocument, 'body' | 'notes' | 'margins' | 'unusedMargins'>> {
  const asNote = (id: 'margins' | 'unusedMargins'): string => `<w:endnote w:id="${id}">${parts[id]}</w:endnote>`
  const [first = '', ...others] = slicesOf(parts.body)
  const { children, notes } = await parse({
    document: first,
    footnotes: parts.footnotes,
    endnotes: parts.endnotes + asNote('margins') + asNote('unusedMargins'),
  })
  const references: TreeNode[] = []
  const contentOf = (nodes: TreeNode[] = []): Content[] =>
    nodes.flatMap((node) =>
      node.type === 'table' ? [gridOf(node, contentOf)] : paragraphOf(node, findings, pictures, references),
    )
  const body = contentOf(children)
  for (const document of others) {
    const last = body.at(-1)
    for (const [at, item] of contentOf((await parse({ document })).children).entries()) {
      const goesOn = at === 0 && document.startsWith(tableGoesOn)
      if (goesOn && item.type === 'grid' && last?.type === 'grid') last.rows.push(...item.rows)
      else body.push(item)
    }
  }

  const note = (reference: object): Content[] => contentOf(notes.resolve(reference)?.body)
  return {
    body,
    notes: references.map(note),
    margins: note({ noteType: 'endnote', noteId: 'margins' }),
    unusedMargins: note({ noteType: 'endnote', noteId: 'unusedMargins' }),
  }
}

/** mammoth needs a hundred times the memory of its XML, so a long body is cut between paragraphs or unmerged rows. */
function slicesOf(xml: string): string[] {
  const slices: string[] = []
  let [start, depth, opening] = [0, 0, '<w:body>']
  for (const { 0: tag, index } of xml.matchAll(/<\/?w:tbl>|<w:(?:p|tr)>/g)) {
    if (tag.endsWith('tbl>')) depth += tag === '<w:tbl>' ? 1 : -1
    if (index - start < sliceLength || tag.endsWith('tbl>')) continue
    const isRow =
      tag === '<w:tr>' && depth === 1 && !xml.slice(index, xml.indexOf('</w:tr>', index)).includes('w:vMerge')
    if (!isRow && depth > 0) continue
    slices.push(`${opening}${xml.slice(start, index)}${isRow ? '</w:tbl>' : ''}</w:body>`)
    ;[start, opening] = [index, isRow ? tableGoesOn : '<w:body>']
  }
  return [...slices, `${opening}${xml.slice(start)}</w:body>`]
}

function parse(parts: Record<string, string>): Promise<Tree> {
  const files = new Map<string, string>()
  for (const [name, xml] of Object.entries(parts)) {
    if (xml) files.set(`word/${name}.xml`, `<w:${name} ${namespace}>${xml}</w:${name}>`)
  }
  // mammoth takes an opened archive too, though its types do not say so. That saves zipping the parts again.
  const file = { exists: (name: string) => files.has(name), read: async (name: string) => files.get(name) }
  return new Promise((resolve, reject) => {
    const transformDocument = (tree: Tree): Tree => {
      resolve(tree)
      return { ...tree, children: [] }
    }
    mammoth.convertToHtml({ file } as never, { transformDocument, includeDefaultStyleMap: false }).catch(reject)
  })
}

/** A paragraph, and then the pictures that were in it. */
function paragraphOf(
  node: TreeNode,
  { paragraphLooks, runLooks }: Findings,
  shown: (Picture | null)[],
  references: TreeNode[],
): Content[] {
  const runs: Run[] = []
  const pictures: Content[] = []
  let look: Omit<RunDetails, 'picture'> = plainLook
  for (const piece of node.children ?? []) {
    let text = piece.value ?? (piece.type === 'tab' ? '\t' : '\n')
    // A tab, a break, a symbol or a note's mark has no number, and takes the look of the text before it.
    const end = text.indexOf(lookEnd)
    if (end > 0) {
      const { picture, ...details }: RunDetails = runLooks.find(text.slice(0, end)) ?? plainLook
      const file = shown[picture ?? -1]
      if (file) pictures.push({ ...file, href: details.href })
      look = details
      text = text.slice(end + 1)
    }
    if (piece.type === 'noteReference') runs.push({ ...look, text: `[${references.push(piece)}]`, isNoteMark: true })
    else if (text) runs.push({ ...look, text: cleanText(text) })
  }
  return [{ ...plainParagraph(''), ...paragraphLooks.find(node.styleId), runs }, ...pictures]
}

/** Every row gets a cell for each column, so that merged cells do not shift their neighbours. */
function gridOf(table: TreeNode, contentOf: (nodes?: TreeNode[]) => Content[]): Grid {
  const rows = (table.children ?? []).map(({ isHeader = false }) => ({ isHeader, cells: [] as Cell[] }))
  for (const [top, row] of (table.children ?? []).entries()) {
    let left = 0
    for (const { children, colSpan = 1, rowSpan = 1 } of row.children ?? []) {
      const content = contentOf(children)
      const width = Math.min(Math.max(colSpan, 1) || 1, widestTable)
      while (rows[top]?.cells[left]) left++
      for (const [down, { cells }] of rows.slice(top, top + rowSpan).entries()) {
        cells[left] = { content, continues: down > 0 ? 'above' : null }
        for (let across = 1; across < width; across++) cells[left + across] = { content: [], continues: 'left' }
      }
    }
  }
  for (const row of rows) row.cells = Array.from(row.cells, (cell) => cell ?? { content: [], continues: null })
  return { type: 'grid', rows }
}
