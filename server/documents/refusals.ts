import { formatCount } from '../../client/shared/format-count.ts'
import { limits, megabyte } from '../../client/shared/limits.ts'
import { CipherError } from '../errors.ts'

const saveAsDocx = 'open it in Word and save it as .docx'

const tooLarge = {
  fileTooLarge: `The file is larger than the limit of ${limits.wordFileBytes / megabyte} MB.`,
  unpackedTooLarge: `The file unpacks to more than the limit of ${limits.wordUnpackedBytes / megabyte} MB.`,
  tooMuchXml: `The document's text and formatting take more than the limit of ${limits.wordXmlBytes / megabyte} MB.`,
  tooManyParagraphs: `The document has more than the limit of ${formatCount(limits.wordParagraphs)} paragraphs and table cells.`,
  tooManyPictures: `The document's pictures take more than the limit of ${limits.wordPictureBytes / megabyte} MB.`,
  tooSlow: `The file takes longer to read than the limit of ${limits.wordReadSeconds} seconds.`,
  tooComplex: 'The document is too large to read within the memory limit.',
}

const badFile = {
  emptyFile: 'The file is empty.',
  emptyDocument: 'The document is empty: it has no visible text, and no picture that mail can carry.',
  damaged: 'The file is damaged or incomplete, so it cannot be read as a Word document.',
  password: 'The document is password-protected (encrypted): save a copy without the password.',
  pdf: 'The file is a PDF, not a Word document.',
  webPage: `The file is a web page or XML, not a Word document: ${saveAsDocx}.`,
  openDocument: `The file is an OpenDocument file, not a Word document: ${saveAsDocx}.`,
  spreadsheet: 'The file is a spreadsheet, not a Word document.',
  presentation: 'The file is a presentation, not a Word document.',
  archive: 'The file is a ZIP archive, not a Word document.',
  notWord: 'The file is not a Word document, or is damaged.',
  rtf: `The file is RTF, which cannot be read unless LibreOffice is installed: ${saveAsDocx}.`,
  oldWord: `The file is damaged, or too old a kind of Word document to read without LibreOffice: ${saveAsDocx}.`,
  imported: `All of the document is imported content that Word has yet to convert: ${saveAsDocx}.`,
}

type Refusal = keyof typeof tooLarge | keyof typeof badFile

export function refusal(reason: Refusal): CipherError {
  return new CipherError(reason in tooLarge ? 'too_large' : 'bad_file', { ...tooLarge, ...badFile }[reason])
}

export function tangledMarkdown(): CipherError {
  const message = 'The text has too many nested or unclosed marks to be read. Put logs and code between ``` lines.'
  return new CipherError('invalid_input', message, { field: 'body' })
}
