import type { Picture, Tone } from '../../client/shared/briefing.ts'

export interface RunLook {
  bold: boolean
  italic: boolean
  code: boolean
  underline: boolean
  capitals: boolean
  /** In points. */
  size: number
  color: string | null
  /** The colour behind it, where that can be known. */
  fill: string | null
}

export interface Run extends RunLook {
  text: string
  /** As the document has it, and not yet safe. */
  href?: string
  isNoteMark?: boolean
  tone?: Tone
}

export interface ParagraphLook {
  role: 'title' | 'subtitle' | 'caption' | 'quote' | 'code' | 'contents' | null
  /** 1 for Heading 1. */
  outline: number | null
  /** Its style is bold, coloured or large, whatever was done to it by hand. */
  styleStandsOut: boolean
  list: { level: number; ordered: boolean; isTyped?: boolean } | null
  /** Its number as the page shows it, such as "2.1" or "a)", or a bullet that was typed. */
  marker: string
  /** In twentieths of a point. */
  indent: number
  centered: boolean
  shaded: boolean
  ruled: boolean
  boxed: boolean
}

export interface Paragraph extends ParagraphLook {
  type: 'paragraph'
  runs: Run[]
}

export interface Cell {
  content: Content[]
  /** Set on the further places that a merged cell covers. */
  continues: 'above' | 'left' | null
}

/** A table in Word, which may hold data or only lay out the page. */
export interface Grid {
  type: 'grid'
  rows: { isHeader: boolean; cells: Cell[] }[]
}

export type Content = Paragraph | Grid | (Picture & { href?: string })

/** All that a reader of a Word file can see. */
export interface WordDocument {
  body: Content[]
  /** Footnotes and endnotes, in the order of their marks. */
  notes: Content[][]
  /** Page headers and footers. */
  margins: Content[]
  /** Headers and footers that are switched off. Only a TLP marking in them counts. */
  unusedMargins: Content[]
  pictures: Map<string, Uint8Array>
  /** Words about the file that are not in its text: its properties, and the names of its pictures. */
  labels: string[]
  /** Some of it was read without its formatting, so hidden text may show. */
  isPlainText: boolean
  warnings: string[]
}

export const plainLook: RunLook = {
  bold: false,
  italic: false,
  code: false,
  underline: false,
  capitals: false,
  size: 11,
  color: null,
  fill: null,
}

/** In columns, which is Word's own limit. */
export const widestTable = 63

export function plainParagraph(text: string): Paragraph {
  return {
    type: 'paragraph',
    runs: [{ ...plainLook, text }],
    role: null,
    outline: null,
    styleStandsOut: false,
    list: null,
    marker: '',
    indent: 0,
    centered: false,
    shaded: false,
    ruled: false,
    boxed: false,
  }
}

export function paragraphsIn(content: Content[]): Paragraph[] {
  const paragraphs: Paragraph[] = []
  const visit = (item: Content): void => {
    if (item.type === 'paragraph') paragraphs.push(item)
    if (item.type !== 'grid') return
    for (const { cells } of item.rows) for (const cell of cells) if (!cell.continues) cell.content.forEach(visit)
  }
  content.forEach(visit)
  return paragraphs
}

/** Joiners are kept only where they shape a script or an emoji. */
const strayJoiner = /(?<![\p{sc=Arabic}\p{Mn}\p{Extended_Pictographic}\p{Emoji_Modifier}])[\u200c\u200d]/gu
const unseen = /(?![\t\n\u200c\u200d])[\p{Cc}\p{Cf}]/gu

/** Text without the unseen characters that pasting leaves, which would hide a date, a marking or a CVE id. */
export function cleanText(text: string): string {
  if (/^[ -~]*$/.test(text)) return text
  return text
    .replace(/[\v\u2028\u2029]/g, '\n')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/\p{Zs}/gu, ' ')
    .replace(unseen, '')
    .replace(strayJoiner, '')
    .normalize('NFC')
}
