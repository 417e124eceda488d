export const tlpLevels = ['CLEAR', 'GREEN', 'AMBER', 'AMBER+STRICT', 'RED'] as const
export type Tlp = (typeof tlpLevels)[number]

/** A stretch of text in one style. A line break inside a paragraph is "\n". */
export interface Span {
  text: string
  bold?: boolean
  italic?: boolean
  code?: boolean
  href?: string
}

export interface ListItem {
  spans: Span[]
  sublist?: List
}

export interface List {
  type: 'list'
  ordered: boolean
  /** The first number, where it is not 1. */
  start?: number
  items: ListItem[]
}

export interface Table {
  type: 'table'
  header: Span[][] | null
  rows: Span[][][]
}

/** `name` is the hash of its bytes with an extension, such as "9f86….png". Sizes are in CSS pixels. */
export interface Picture {
  type: 'picture'
  name: string
  alt: string
  width: number
  height: number
}

export type Block = { type: 'paragraph' | 'subheading'; spans: Span[] } | List | Table | Picture

/** A headline with its story, or a category with its items. */
export interface Group {
  title: Span[] | null
  date: string | null
  blocks: Block[]
}

export type SectionKind = 'headlines' | 'other_news' | 'technical_intelligence' | 'text'

export interface Section {
  kind: SectionKind
  title: Span[] | null
  groups: Group[]
  /** Footnotes, and the words of the page header and footer. */
  isSmallPrint?: boolean
}

export interface SportsWarning {
  detected: boolean
  terms: string[]
  contexts: string[]
}

/** The plain view of a briefing's sections. */
export interface BriefingView {
  headlines: { title: string; date: string | null; content: string }[]
  other_news: Record<string, string[]>
  technical_intelligence: Record<string, string[]>
  hyperlinks: Record<string, string>
}

export interface Briefing extends BriefingView {
  title: string | null
  date: string | null
  tlp: Tlp | null
  nba_warning: SportsWarning
  warnings: string[]
  /** What mail is rendered from. */
  sections: Section[]
}

export function plainText(spans: Span[]): string {
  return spans.reduce((text, span) => text + span.text, '')
}
