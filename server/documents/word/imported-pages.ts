import { limits } from '../../../client/shared/limits.ts'
import { refusal } from '../refusals.ts'
import type { Archive } from './archive.ts'
import type { Part } from './parts.ts'

export const importedAsText =
  'Part of the document is an imported web page, which was read as plain text: its formatting is lost, ' +
  'and hidden text may show. Check the preview, or open the document in Word and save it again.'

const unseen = ['head', 'img', 'del', 's', 'strike', '[hidden]', '[style*="display:none"]', '[style*="display: none"]']

/** Report generators embed HTML, and leave it to Word to convert when the file is opened. */
export async function readImportedPages(archive: Archive, { relationships }: Part): Promise<Map<string, string>> {
  const pages = new Map<string, string>()
  for (const { kind, target, isExternal } of relationships.values()) {
    if (!/^afChunk$/i.test(kind) || isExternal || !/\.x?html?$/i.test(target)) continue
    if ((archive.sizeOf(target) ?? 0) > limits.wordXmlBytes) throw refusal('tooMuchXml')
    const content = await archive.read(target)
    if (!content) continue
    const { convert } = await import('html-to-text')
    const selectors = [
      ...unseen.map((selector) => ({ selector, format: 'skip' })),
      ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, options: { uppercase: false } })),
      ...['td', 'th'].map((selector) => ({ selector, format: 'block' })),
    ]
    pages.set(target, convert(content.toString(), { wordwrap: false, selectors }))
  }
  return pages
}
