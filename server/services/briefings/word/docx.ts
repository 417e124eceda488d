import { plainText } from '../../../../client/shared/briefing.ts'
import { paragraphsIn, type WordDocument } from '../layout/document.ts'
import { type Archive, openArchive } from './archive.ts'
import { kindOf } from './fields.ts'
import { importedAsText, readImportedPages } from './imported-pages.ts'
import { readWithMammoth } from './mammoth.ts'
import { mainPart, type Part, readPart, relatedPart } from './parts.ts'
import { refusal } from './refusals.ts'
import { type Findings, Looks, leftOut, type Scope } from './scope.ts'
import { simplifyBlocks } from './simplify-blocks.ts'
import { readStyles } from './styles.ts'
import { child, childrenNamed, descendants, escapeXml, isOn, settingOf, toXml, type XmlElement } from './xml.ts'

export async function readDocx(file: Buffer): Promise<WordDocument> {
  const archive = openArchive(file)
  const main = mainPart(archive)
  const body = child(main.root, 'w:body')
  if (!body) throw refusal('damaged')
  const related = (kind: string): Part | undefined => relatedPart(archive, main, kind)
  const stylesXml = related('styles')?.root
  const styles = readStyles(stylesXml)
  const margins = marginsOf(archive, main)
  const findings: Findings = {
    paragraphLooks: new Looks(),
    runLooks: new Looks(),
    pictures: new Map(),
    warnings: new Set(),
    importedPages: await readImportedPages(archive, main),
  }

  const page = pageColor(main, [...margins.shown, main])
  const simplify = (part: Part, parent: XmlElement, isMargin = false): string => {
    const place = { part, isMargin, background: isMargin ? null : page, shaded: false, boxed: false }
    const scope: Scope = { ...findings, ...place, archive, styles, fields: [], run: styles.defaults.run }
    const xml = simplifyBlocks(parent, scope)
    // A field that never ends would have swallowed the rest of the text.
    if (scope.fields.some((field) => !field.isInResult || kindOf(field) === 'TOC')) throw refusal('damaged')
    return xml
  }
  const bodyXml = simplify(main, body)
  const notes = (kind: 'footnote' | 'endnote'): string => {
    const used = new Set(bodyXml.match(new RegExp(`(?<=<w:${kind}Reference [^>]{0,40}w:id=")[^"]*`, 'g')))
    const part = used.size > 0 ? related(`${kind}s`) : undefined
    const written = childrenNamed(part?.root, `w:${kind}`).map((note) => {
      const id = escapeXml(note.attributes['w:id'] ?? '')
      return part && used.has(id) ? `<w:${kind} w:id="${id}">${simplify(part, note)}</w:${kind}>` : ''
    })
    return written.join('')
  }

  const read = await readWithMammoth(findings, {
    body: bodyXml,
    margins: margins.shown.map((part) => simplify(part, part.root, true)).join(''),
    unusedMargins: margins.unused.map((part) => simplify(part, part.root, true)).join(''),
    footnotes: notes('footnote'),
    endnotes: notes('endnote'),
    numbering: bodyXml.includes('<w:numPr>') ? listDefinitions(related('numbering')?.root) : '',
    styles: childrenNamed(stylesXml, 'w:style')
      .filter(({ attributes }) => attributes['w:type'] === 'numbering')
      .map(toXml)
      .join(''),
  })

  const { pictures, warnings, importedPages } = findings
  const hasText = paragraphsIn(read.body).some(({ runs }) => plainText(runs).trim())
  if (!hasText && pictures.size === 0) throw refusal(warnings.has(leftOut.imported) ? 'imported' : 'emptyDocument')
  if (importedPages.size > 0) warnings.add(importedAsText)
  return { ...read, pictures, isPlainText: importedPages.size > 0, warnings: [...warnings] }
}

/** Headers first. A file keeps its first-page and even-page ones while they are switched off. */
function marginsOf(archive: Archive, main: Part): { shown: Part[]; unused: Part[] } {
  const isShown = new Map<string, boolean>()
  const sections = descendants(main.root, 'w:sectPr')
  const switches: Record<string, () => boolean> = {
    first: () => sections.some((section) => isOn(child(section, 'w:titlePg'))),
    even: () => isOn(child(relatedPart(archive, main, 'settings')?.root, 'w:evenAndOddHeaders')),
  }
  for (const name of ['w:headerReference', 'w:footerReference']) {
    for (const { attributes } of sections.flatMap((section) => childrenNamed(section, name))) {
      const path = main.relationships.get(attributes['r:id'] ?? '')?.target ?? ''
      isShown.set(path, isShown.get(path) || (switches[attributes['w:type'] ?? '']?.() ?? true))
    }
  }
  const parts = (shown: boolean): Part[] =>
    [...isShown].flatMap(([path, state]) => (state === shown ? [readPart(archive, path)] : []))
  return { shown: parts(true), unused: parts(false) }
}

/** Null when a shape or a picture floats on the page, since any text may then be on top of it. */
function pageColor(main: Part, parts: Part[]): string | null {
  const hasBackdrop = (element: XmlElement): boolean =>
    element.name === 'wp:anchor' || element.name === 'w:pict' || element.children.some(hasBackdrop)
  if (parts.some(({ root }) => hasBackdrop(root))) return null
  return child(main.root, 'w:background')?.attributes['w:color']?.toUpperCase() ?? 'FFFFFF'
}

/** Of all that a list's definition holds, mammoth needs only whether each level is numbered. */
function listDefinitions(numbering: XmlElement | undefined): string {
  const trimmed = (element: XmlElement): XmlElement => ({
    ...element,
    children: element.children
      .filter(({ name }) => /^w:(abstractNum|abstractNumId|num|numFmt|numStyleLink|lvl)$/.test(name))
      .filter((level) => settingOf(level, 'w:numFmt') !== 'none')
      .map(trimmed),
  })
  return numbering ? trimmed(numbering).children.map(toXml).join('') : ''
}
