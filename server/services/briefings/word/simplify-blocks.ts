import { plainLook } from '../layout/document.ts'
import { isContentsEntry, paragraphLook } from './looks.ts'
import { leftOut, lookEnd, type Scope } from './scope.ts'
import { simplifyInlines } from './simplify-inlines.ts'
import { fillOf, isFilled, withProperties, withStyle } from './styles.ts'
import { visibleChildren } from './visible.ts'
import { child, escapeXml, isOn, settingOf, toXml, type XmlElement } from './xml.ts'

/** Rewrites part of a document for mammoth: only what a reader can see, with styles and fields worked out. */
export function simplifyBlocks(parent: XmlElement | undefined, scope: Scope): string {
  const blocks = visibleChildren(parent, scope)
  let xml = ''
  let carried: XmlElement[] = []
  for (const [index, block] of blocks.entries()) {
    if (block.name === 'w:tbl') xml += simplifyTable(block, scope)
    if (block.name === 'w:altChunk') xml += importedText(block, scope)
    if (block.name !== 'w:p') continue
    // A paragraph whose mark was deleted runs on into the next.
    const mark = child(child(block, 'w:pPr'), 'w:rPr')
    const runsOn = (child(mark, 'w:del') || child(mark, 'w:moveFrom')) && blocks[index + 1]?.name === 'w:p'
    if (!runsOn) xml += simplifyParagraph(block, carried, scope)
    carried = runsOn ? [...carried, block] : []
  }
  return xml
}

function simplifyParagraph(paragraph: XmlElement, carried: XmlElement[], scope: Scope): string {
  const boxes: XmlElement[] = []
  const pieces = [...carried, paragraph].map((piece) => {
    const own = child(piece, 'w:pPr')
    const style = scope.styles.findParagraphStyle(settingOf(own, 'w:pStyle'))
    const properties = withProperties(style.paragraph, own)
    const background = fillOf(properties.get('w:shd')) ?? scope.background
    const runs = simplifyInlines(piece, { ...scope, background, run: withStyle(scope.run, style) }, boxes)
    return { style, properties, runs }
  })
  const { style, properties } = pieces.find(({ runs }) => runs) ?? pieces[0] ?? {}
  if (!style || !properties) return ''
  if (isContentsEntry(style)) {
    scope.warnings.add(leftOut.contents)
    return ''
  }

  const look = paragraphLook(properties, style)
  const id = scope.paragraphLooks.idOf({ ...look, shaded: look.shaded || scope.shaded, boxed: scope.boxed })
  const numbering = ['w:ilvl', 'w:numId']
    .map((name) => child(properties.get('w:numPr'), name) ?? child(style.paragraph.get('w:numPr'), name))
    .map((element) => (element ? toXml(element) : ''))
    .join('')
  const settings = `<w:pStyle w:val="${id}"/>${numbering && `<w:numPr>${numbering}</w:numPr>`}`
  const inBox = { ...scope, boxed: true, background: null, fields: [] }
  const boxed = boxes.map((box) => simplifyBlocks(box, inBox)).join('')
  return `<w:p><w:pPr>${settings}</w:pPr>${pieces.map(({ runs }) => runs).join('')}</w:p>${boxed}`
}

function simplifyTable(table: XmlElement, scope: Scope): string {
  const settings = child(table, 'w:tblPr')
  const style = scope.styles.find(settingOf(settings, 'w:tblStyle'))
  const inTable = {
    ...scope,
    run: withStyle(scope.run, style),
    background: fillOf(child(settings, 'w:shd')) ?? (style.isShaded ? null : scope.background),
  }
  const usesFirstRow = style.marksFirstRow && child(settings, 'w:tblLook')?.attributes['w:firstRow'] !== '0'

  const rows = visibleChildren(table, scope).filter((row) => {
    const own = child(row, 'w:trPr')
    return row.name === 'w:tr' && !child(own, 'w:del') && !isOn(child(own, 'w:hidden'))
  })
  const written = rows.map((row, index) => {
    const isHeader = isOn(child(child(row, 'w:trPr'), 'w:tblHeader')) || (index === 0 && usesFirstRow)
    const cells = visibleChildren(row, scope).map((cell) => (cell.name === 'w:tc' ? simplifyCell(cell, inTable) : ''))
    return `<w:tr>${isHeader ? '<w:trPr><w:tblHeader/></w:trPr>' : ''}${cells.join('')}</w:tr>`
  })
  return `<w:tbl>${written.join('')}</w:tbl>`
}

function simplifyCell(cell: XmlElement, scope: Scope): string {
  const own = child(cell, 'w:tcPr')
  const shading = child(own, 'w:shd')
  const merges = own?.children.filter(({ name }) => name === 'w:gridSpan' || name === 'w:vMerge') ?? []
  const inCell = { ...scope, shaded: isFilled(shading), background: fillOf(shading) ?? scope.background }
  const content = child(own, 'w:cellDel') ? '' : simplifyBlocks(cell, inCell)
  return `<w:tc><w:tcPr>${merges.map(toXml).join('')}</w:tcPr>${content}</w:tc>`
}

function importedText({ attributes }: XmlElement, { part, importedPages, runLooks, warnings }: Scope): string {
  const text = importedPages.get(part.relationships.get(attributes['r:id'] ?? '')?.target ?? '')
  if (text === undefined) warnings.add(leftOut.imported)
  const look = runLooks.idOf(plainLook)
  const lines = text?.split('\n') ?? []
  return lines.map((line) => `<w:p><w:t>${look}${lookEnd}${escapeXml(line)}</w:t></w:p>`).join('')
}
