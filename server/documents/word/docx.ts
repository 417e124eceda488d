import { type Picture, plainText } from '../../../client/shared/briefing.ts'
import { sha256 } from '../../tokens.ts'
import { paragraphsIn, type WordDocument } from '../document.ts'
import { refusal } from '../refusals.ts'
import { type Archive, openArchive } from './archive.ts'
import { hasBackdrop } from './drawings.ts'
import { kindOf } from './fields.ts'
import { importedAsText, readImportedPages } from './imported-pages.ts'
import { LeftOut } from './left-out.ts'
import { readWithMammoth, type Simplified } from './mammoth.ts'
import { readNumbering } from './numbering.ts'
import { mainPart, type Part, readPart, relatedPart } from './parts.ts'
import { cropPicture, readPictureSources } from './pictures.ts'
import { readPropertyLabels } from './properties.ts'
import { type Findings, Looks, type Scope } from './scope.ts'
import { simplifyBlocks } from './simplify-blocks.ts'
import { readStyles } from './styles.ts'
import { child, childrenNamed, descendants, escapeXml, isOn, type XmlElement } from './xml.ts'

export async function readDocx(file: Buffer): Promise<WordDocument> {
  const { findings, simplified } = await simplifyFile(await openArchive(file))
  const { leftOut, warnings, importedPages, labels } = findings
  const pictures = new Map<string, Uint8Array>()
  const shown: (Picture | null)[] = []
  for (const { source, crop, alt, width, height } of findings.pictures) {
    const drawn = crop ? await cropPicture(source, crop, width) : source
    const name = drawn && `${sha256(drawn.content)}.${drawn.extension}`
    if (!name) leftOut.add('uncroppable', alt)
    else if (!pictures.has(name)) pictures.set(name, drawn.content)
    shown.push(name ? { type: 'picture', name, alt, width, height } : null)
  }
  const read = await readWithMammoth(simplified, findings, shown)

  const hasText = paragraphsIn(read.body).some(({ runs }) => plainText(runs).trim())
  if (!hasText && pictures.size === 0) throw refusal(leftOut.has('imported') ? 'imported' : 'emptyDocument')
  if (importedPages.size > 0) warnings.add(importedAsText)
  const isPlainText = importedPages.size > 0
  return { ...read, pictures, labels: [...labels], isPlainText, warnings: [...leftOut.warnings(), ...warnings] }
}

/** Apart from the rest, so that the file's XML can be freed before mammoth builds its own. */
async function simplifyFile(archive: Archive): Promise<{ findings: Findings; simplified: Simplified }> {
  const main = await mainPart(archive)
  const body = child(main.root, 'w:body')
  if (!body) throw refusal('damaged')
  const related = (kind: string): Promise<Part | undefined> => relatedPart(archive, main, kind)
  const [stylesPart, numbering, margins, labels, importedPages] = await Promise.all([
    related('styles'),
    related('numbering'),
    marginsOf(archive, main),
    readPropertyLabels(archive),
    readImportedPages(archive, main),
  ])
  const findings: Findings = {
    paragraphLooks: new Looks(),
    runLooks: new Looks(),
    pictureSources: new Map(),
    pictures: [],
    labels: new Set(labels),
    leftOut: new LeftOut(),
    warnings: new Set(),
    importedPages,
  }
  const styles = readStyles(stylesPart?.root)
  const isPageBare = ![...margins.shown, main].some(({ root }) => hasBackdrop(root))
  const page = isPageBare ? (child(main.root, 'w:background')?.attributes['w:color']?.toUpperCase() ?? 'FFFFFF') : null

  const simplify = (part: Part, parents: XmlElement[], isMargin = false): string[] => {
    const place = { part, isMargin, background: isMargin ? null : page, shaded: false, boxed: false }
    const nextNumber = readNumbering(numbering?.root, styles, findings.warnings)
    const scope: Scope = { ...findings, ...place, styles, nextNumber, fields: [], run: styles.defaults.run }
    const xml = parents.map((parent) => simplifyBlocks(parent, scope))
    // A field that never ends would have swallowed the rest of the text.
    if (scope.fields.some((field) => !field.isInResult || kindOf(field) === 'TOC')) throw refusal('damaged')
    return xml
  }
  await readPictureSources(archive, main, findings.pictureSources)
  const [bodyXml = ''] = simplify(main, [body])

  const notes = async (kind: 'footnote' | 'endnote'): Promise<string> => {
    const used = new Set(bodyXml.match(new RegExp(`(?<=<w:${kind}Reference [^>]{0,40}w:id=")[^"]*`, 'g')))
    const part = used.size > 0 && (await related(`${kind}s`))
    if (!part) return ''
    await readPictureSources(archive, part, findings.pictureSources)
    const idOf = (note?: XmlElement): string => escapeXml(note?.attributes['w:id'] ?? '')
    const all = childrenNamed(part.root, `w:${kind}`).filter((note) => used.has(idOf(note)))
    return simplify(part, all)
      .map((xml, at) => `<w:${kind} w:id="${idOf(all[at])}">${xml}</w:${kind}>`)
      .join('')
  }
  const inMargins = (parts: Part[]): string => parts.flatMap((part) => simplify(part, [part.root], true)).join('')
  const simplified = {
    body: bodyXml,
    margins: inMargins(margins.shown),
    unusedMargins: inMargins(margins.unused),
    footnotes: await notes('footnote'),
    endnotes: await notes('endnote'),
  }
  return { findings, simplified }
}

/** Headers first. A file keeps its first-page and even-page ones while they are switched off. */
async function marginsOf(archive: Archive, main: Part): Promise<{ shown: Part[]; unused: Part[] }> {
  const sections = descendants(main.root, 'w:sectPr')
  const references = ['w:headerReference', 'w:footerReference'].flatMap((name) =>
    sections.flatMap((section) => childrenNamed(section, name).map(({ attributes }) => attributes)),
  )
  const hasEven = references.some((reference) => reference['w:type'] === 'even')
  const switches: Record<string, boolean> = {
    first: sections.some((section) => isOn(child(section, 'w:titlePg'))),
    even: hasEven && isOn(child((await relatedPart(archive, main, 'settings'))?.root, 'w:evenAndOddHeaders')),
  }
  const isShown = new Map<string, boolean>()
  for (const reference of references) {
    const path = main.relationships.get(reference['r:id'] ?? '')?.target ?? ''
    isShown.set(path, isShown.get(path) || switches[reference['w:type'] ?? ''] !== false)
  }
  const margins = { shown: [] as Part[], unused: [] as Part[] }
  for (const [path, shown] of isShown) margins[shown ? 'shown' : 'unused'].push(await readPart(archive, path))
  return margins
}
