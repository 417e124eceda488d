import { SaxesParser } from 'saxes'

/** A paragraph as LibreOffice shows it. */
export interface Paragraph {
  /** Its automatic number, such as "b)" or "1.2.3.", or else "". */
  number: string
  text: string
  /** A note, a floating text box, or a label in a table's first row, which the mail repeats beside each value. */
  mayMove: boolean
}

interface Element {
  name: string
  attributes: Record<string, string>
  children: Node[]
}

type Node = Element | string

const blockNames = /^(p|div|h\d|li|td|th)$/
const longestLabel = 60
const contentsHeading = /^\s*((table of )?contents\s*$|TOC \\)/i

/** The paragraphs of LibreOffice's XHTML, without what a mail leaves out on purpose. */
export function readPage(xhtml: string): Paragraph[] {
  const unseenStyles = xhtml.matchAll(/\.([\w-]+) \{[^}]*display:none/g)
  const unseen = new Set([...unseenStyles].map(([, name]) => name))
  const paragraphs: Paragraph[] = []
  let open: Paragraph = { number: '', text: '', mayMove: false }
  const close = (isInFirstRow: boolean): void => {
    const mayMove = open.mayMove || (isInFirstRow && open.text.length <= longestLabel)
    if (open.text.trim() && !contentsHeading.test(open.text)) paragraphs.push({ ...open, mayMove })
    // An empty paragraph's number is dropped with it.
    open = { number: '', text: '', mayMove: false }
  }

  function visit(node: Node, parent: Element, list: string, isInFirstRow: boolean): void {
    if (typeof node === 'string') open.text += node
    else if (isLeftOut(node, unseen)) return
    else if (node.attributes.class === 'footnodeNumber') open.mayMove = true
    else if (isNumber(node, parent)) open.number = list === 'ul' ? '' : textOf(node).trim()
    else if (node.name === 'br') open.text += ' '
    else if (/^fr\d+$/.test(node.attributes.class ?? '')) visitTextBox(node)
    else {
      const isBlock = blockNames.test(node.name)
      const rows = node.name === 'tr' ? elementsIn(parent).filter(({ name }) => name === 'tr') : null
      const isInLabels = rows ? rows.length > 1 && rows[0] === node : isInFirstRow
      if (isBlock && open.text) close(isInLabels)
      for (const child of node.children) visit(child, node, /^[ou]l$/.test(node.name) ? node.name : list, isInLabels)
      if (isBlock) close(isInLabels)
    }
  }

  function visitTextBox(box: Element): void {
    const [anchor, first] = [open, paragraphs.length]
    open = { number: '', text: '', mayMove: false }
    for (const child of box.children) visit(child, box, '', false)
    close(false)
    for (const paragraph of paragraphs.slice(first)) paragraph.mayMove = true
    open = anchor
  }

  const root = parse(xhtml)
  visit(root, root, '', false)
  return paragraphs
}

function isLeftOut(
  { name, attributes: { class: style = '', title = '', href = '' } }: Element,
  unseen: Set<unknown>,
): boolean {
  const isNoteMark = href.startsWith('#ftn')
  const isContents = /^Contents_20_/.test(style)
  return name === 'head' || title === 'annotation' || isNoteMark || isContents || unseen.has(style)
}

/** A list item's paragraph opens with its number, and closes with an "odfLiEnd". */
function isNumber(element: Element, parent: Element): boolean {
  if (element.attributes.class === 'heading_numbering') return true
  const siblings = elementsIn(parent)
  return siblings[0] === element && siblings.some(({ attributes }) => attributes.class === 'odfLiEnd')
}

function elementsIn({ children }: Element): Element[] {
  return children.filter((child) => typeof child !== 'string')
}

function textOf(node: Node): string {
  return typeof node === 'string' ? node : node.children.map(textOf).join('')
}

function parse(xhtml: string): Element {
  const root: Element = { name: '', attributes: {}, children: [] }
  const path = [root]
  const parser = new SaxesParser()
  parser.on('opentag', ({ name, attributes }) => {
    const element: Element = { name, attributes, children: [] }
    path.at(-1)?.children.push(element)
    path.push(element)
  })
  parser.on('text', (text) => path.at(-1)?.children.push(text))
  parser.on('closetag', () => path.pop())
  parser.write(xhtml).close()
  return root
}
