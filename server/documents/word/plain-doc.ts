import WordExtractor from 'word-extractor'
import { cleanText, plainParagraph, type WordDocument } from '../document.ts'
import { refusal } from '../refusals.ts'

const warning =
  'LibreOffice is not installed, so this .doc was read as plain text: links, pictures and formatting are lost, ' +
  'and hidden text may show. Check the preview, or save the file as .docx.'

const unbreakableHyphen = '\x1e'

export async function readPlainDoc(file: Buffer): Promise<WordDocument> {
  const document = await new WordExtractor().extract(file)
  // Its types leave out the option that keeps quotes and dashes as they were typed.
  const asTyped = { filterUnicode: false }
  const text = (part: 'getBody' | 'getFootnotes' | 'getEndnotes'): string =>
    Reflect.apply(document[part], document, [asTyped])
  const linesOf = (...texts: string[]): string[] =>
    texts.join('\n').replaceAll(unbreakableHyphen, '-').split('\n').map(cleanText)
  const boxes = (inBody: boolean): string =>
    document.getTextboxes({ ...asTyped, includeBody: inBody, includeHeadersAndFooters: !inBody })

  const body = linesOf(text('getBody'), boxes(true))
  const notes = linesOf(text('getFootnotes'), text('getEndnotes')).filter((line) => line.trim())
  if (!body.some((line) => line.trim())) throw refusal('emptyDocument')
  return {
    body: body.map(plainParagraph),
    notes: notes.map((line) => [plainParagraph(line)]),
    margins: linesOf(document.getHeaders({ ...asTyped, includeFooters: true }), boxes(false)).map(plainParagraph),
    unusedMargins: [],
    pictures: new Map(),
    labels: [],
    isPlainText: true,
    warnings: [warning],
  }
}
