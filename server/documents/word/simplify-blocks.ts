import { plainLook, widestTable } from '../document.ts'
import { chromaOf, toneOf } from '../tones.ts'
import type { TextBox } from './drawings.ts'
import { isHidden, paragraphLook } from './looks.ts'
import { lookEnd, type Scope } from './scope.ts'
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
  const boxes: TextBox[] = []
  const pictureCount = scope.pictures.length
  const pieces = [...carried, paragraph].map((piece) => {
    const own = child(piece, 'w:pPr')
    const style = scope.styles.findParagraphStyle(settingOf(own, 'w:pStyle'))
    const properties = withProperties(style.paragraph, own)
    const background = fillOf(properties.get('w:shd')) ?? scope.background
    const run = withStyle(scope.run, style)
    return { own, style, properties, run, runs: simplifyInlines(piece, { ...scope, background, run }, boxes) }
  })
  const shown = pieces.find(({ runs }) => runs) ?? pieces.at(-1)
  if (!shown) return ''
  const { own, style, properties, run, runs } = shown

  // An empty paragraph has a number too, unless its mark is hidden or deleted.
  const mark = child(own, 'w:rPr')
  const isCounted = runs || !(isHidden(withProperties(run, mark)) || child(mark, 'w:del') || child(mark, 'w:moveFrom'))
  const listed = (name: string): string | undefined =>
    settingOf(properties.get('w:numPr'), name) ?? settingOf(style.paragraph.get('w:numPr'), name)
  const number = isCounted && scope.nextNumber(listed('w:numId'), listed('w:ilvl'), settingOf(own, 'w:pStyle'))
  const { list = null, marker = '', indent = 0 } = number || {}
  const look = paragraphLook(properties, style)
  const id = scope.paragraphLooks.idOf({
    list,
    marker,
    boxed: scope.boxed,
    ...look,
    indent: (child(own, 'w:ind') && look.indent) || indent || look.indent,
    shaded: look.shaded || scope.shaded,
  })

  // A box without a fill may be a caption on the picture that it is anchored beside.
  const behind = scope.pictures.length > pictureCount ? null : scope.background
  const boxed = boxes.map(({ content, fill = behind }) =>
    simplifyBlocks(content, { ...scope, boxed: true, background: fill, fields: [] }),
  )
  return `<w:p><w:pPr><w:pStyle w:val="${id}"/></w:pPr>${pieces.map(({ runs }) => runs).join('')}</w:p>${boxed.join('')}`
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
    const skipped = Math.min(Number(settingOf(child(row, 'w:trPr'), 'w:gridBefore')) || 0, widestTable)
    if (skipped > 0) cells.unshift('<w:tc/>'.repeat(skipped))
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
  const fill = fillOf(shading) ?? null
  const isOnlyColour = chromaOf(fill) > 60 && toneOf(fill) && !content.includes('<w:t>') && !child(own, 'w:vMerge')
  if (isOnlyColour && !scope.isMargin) scope.leftOut.add('fill')
  return `<w:tc>${merges.length > 0 ? `<w:tcPr>${merges.map(toXml).join('')}</w:tcPr>` : ''}${content}</w:tc>`
}

function importedText({ attributes }: XmlElement, { part, importedPages, runLooks, leftOut }: Scope): string {
  const text = importedPages.get(part.relationships.get(attributes['r:id'] ?? '')?.target ?? '')
  if (text === undefined) leftOut.add('imported')
  const look = runLooks.idOf(plainLook)
  const lines = text?.split('\n') ?? []
  return lines.map((line) => `<w:p><w:t>${look}${lookEnd}${escapeXml(line)}</w:t></w:p>`).join('')
}
