import type { FoundIndicator } from './indicators.ts'
import type { PatchFirst } from './patch-first.ts'

export const tlpLevels = ['CLEAR', 'GREEN', 'AMBER', 'AMBER+STRICT', 'RED'] as const
export type Tlp = (typeof tlpLevels)[number]

export const briefingKinds = ['daily', 'alert', 'weekly'] as const
export type BriefingKind = (typeof briefingKinds)[number]

/** The warning colours that an analyst may set a rating in. */
export const tones = ['red', 'amber', 'yellow', 'green'] as const
export type Tone = (typeof tones)[number]

/** A stretch of text in one style. A line break inside a paragraph is "\n". */
export interface Span {
  text: string
  bold?: boolean
  italic?: boolean
  code?: boolean
  href?: string
  tone?: Tone
}

export interface ListItem {
  spans: Span[]
  /** Its number, such as "a)" or "2.1". Every item of a list has one, unless the list simply counts from `start`. */
  marker?: string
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
  /** Figures side by side: the header has the figures, and the one row their labels. */
  isTiles?: boolean
}

/** `name` is the hash of its bytes with an extension, such as "9f86….png". Sizes are in CSS pixels. */
export interface Picture {
  type: 'picture'
  name: string
  alt: string
  width: number
  height: number
}

/** A minor subheading stands under another subheading. */
export type Block = { type: 'paragraph' | 'subheading'; spans: Span[]; isMinor?: boolean } | List | Table | Picture

/** A headline with its story, a category with its items, or a subheading with its text. */
export interface Group {
  title: Span[] | null
  /** What the document numbers the title with, such as "2.1". */
  number?: string
  date: string | null
  blocks: Block[]
}

export type SectionKind = 'headlines' | 'other_news' | 'technical_intelligence' | 'text'

export interface Section {
  kind: SectionKind
  title: Span[] | null
  number?: string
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
  /** Without one, it is a daily. */
  kind?: BriefingKind
  title: string | null
  date: string | null
  tlp: Tlp | null
  nba_warning: SportsWarning
  warnings: string[]
  /** What mail is rendered from. */
  sections: Section[]
  /** Looked up when it is previewed or sent. Null if none of its flaws is listed. */
  patch_first?: PatchFirst | null
  /** Found as it is read or edited. A text that version 1.0 stored gets them as it is loaded. */
  indicators?: FoundIndicator[]
  /** The values of those that the editor keeps out of the files. */
  unticked?: string[]
}

/** What a correction changed, and the day on which it was made. */
export interface CorrectionNote {
  date: string
  note: string
}

export function kindOf({ kind }: Pick<Briefing, 'kind'>): BriefingKind {
  return kind ?? 'daily'
}

export function titleOf({ title, kind }: Pick<Briefing, 'title' | 'kind'>): string {
  return title?.trim() || (kind === 'weekly' ? 'Weekly Threat Review' : 'Threat Briefing')
}

export function plainText(spans: Span[]): string {
  return spans.reduce((text, span) => text + span.text, '')
}

/** A section's or a group's title behind its number. */
export function numberedTitle({ title, number }: Pick<Group, 'title' | 'number'>): Span[] {
  return [...(number ? [{ text: `${number} ` }] : []), ...(title ?? [])]
}

export function tilesOf({ header, rows: [labels] }: Table): { figure: Span[]; label: Span[] }[] {
  return (header ?? []).map((figure, at) => ({ figure, label: labels?.[at] ?? [] }))
}

/** Lines of code, as opposed to an indicator or a command in a sentence. */
export function isCodeBlock(spans: Span[]): boolean {
  return spans.length === 1 && spans[0]?.code === true && /\n|^\s/.test(spans[0].text)
}

/** A word or two in a warning colour is a rating, and is drawn as a badge. */
export function isBadge({ text }: Span): boolean {
  return text.trim().length <= 20 && /^\W*\w[^:]*$|: \w/.test(text.trim())
}

/** The id, on a briefing's page, of the heading of a section or of one of its groups. */
export function anchorOf(...places: number[]): string {
  return `part-${places.map((place) => place + 1).join('-')}`
}

export interface Topic {
  text: string
  anchor: string
}

/** What a briefing is about: its headlines, or else its categories, or else its main headings. */
export function anchoredTopicsOf(sections: Section[]): Topic[] {
  const topicOf = ({ title }: Group | Section, ...places: number[]): Topic[] =>
    title ? [{ text: plainText(title), anchor: anchorOf(...places) }] : []
  const groupsIn = (isWanted: (kind: SectionKind) => boolean): Topic[] =>
    sections.flatMap(({ kind, groups }, at) =>
      isWanted(kind) ? groups.flatMap((group, place) => topicOf(group, at, place)) : [],
    )
  const choices = [
    groupsIn((kind) => kind === 'headlines'),
    groupsIn((kind) => kind !== 'text'),
    sections.flatMap((section, at) => (section.isSmallPrint ? [] : topicOf(section, at))),
  ]
  return choices.find(({ length }) => length > 0) ?? []
}

export function topicsOf(sections: Section[]): string[] {
  return anchoredTopicsOf(sections).map(({ text }) => text)
}

/** The lines that stand for a briefing in an inbox, a list or a feed: its topics, or an alert's first paragraph. */
export function teaserOf({ kind, sections }: Pick<Briefing, 'kind' | 'sections'>): string[] {
  if (kind !== 'alert') return topicsOf(sections)
  const blocks = sections.flatMap(({ groups, isSmallPrint }) =>
    isSmallPrint ? [] : groups.flatMap((group) => group.blocks),
  )
  const [opening] = blocks.flatMap((block) => (block.type === 'paragraph' ? [plainText(block.spans)] : []))
  return opening ? [opening.replace(/\s+/g, ' ').replace(/^(.{200}\S*) .+/u, '$1…')] : topicsOf(sections)
}
