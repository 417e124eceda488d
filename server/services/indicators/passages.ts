import {
  type Block,
  type List,
  plainText,
  type Section,
  type Span,
  type Table,
} from '../../../client/shared/briefing.ts'
import { matchesIn } from '../../documents/matches.ts'
import {
  type Column,
  columnNamed,
  isTypeLabel,
  type Scope,
  scopeAfterSentence,
  scopeUnder,
  scopeUnderCaption,
} from './labels.ts'

/** What some text stands under. `label` is the nearest heading, lead-in, or column name and type cell. */
export interface Setting {
  scope: Scope
  label: string
}

/** A line, or the part of one from a lead-in on. */
export interface Stretch extends Setting {
  start: number
  end: number
}

/** A title, paragraph, list item or table cell. */
export interface Passage {
  spans: Span[]
  text: string
  stretches: Stretch[]
  isListItem?: boolean
  /** The cells of its row that describe it. */
  row?: Span[][]
}

interface Heading extends Setting {
  /** 0 for a section's, and more for each level below. */
  rank: number
}

/** A lead-in that stands alone, such as "IOCs:". It has no level, so it lasts until the next, or until prose resumes. */
interface LeadIn extends Setting {
  isUsed: boolean
  isListItem: boolean
}

interface Walk {
  passages: Passage[]
  headings: Heading[]
  leadIn: LeadIn | null
}

const plain: Setting = { scope: 'text', label: '' }
const stretchStart = /\n|[.;|] (?=[A-Z][\w&'’ -]{1,40}: )/g
const opening = /^[\s•]*([^\n:：]{2,80}?)(?:[:：](?:\s|$)| [–—-] )/
const clearingRemark =
  /\b(?:(?:do not|don['’]t) block(?: it| this)?|not malicious|false positive|benign)\s*(?:$|[.,;:)])/i
const soundThing =
  /^(?:legitimate|clean|genuine) (?:[\w-]+ ){0,3}(?:executable|binary|file|dll|tool|utility|application|software|service)\b(?!.*(?:trojan|backdoor|modified|compromis))/i
const holdsValue = /\w[[({]?[.@][\])}]?\w|[\da-f]{16}|:[\da-f]*:/i

/** Every passage in reading order, with what each of its lines stands under. */
export function passagesOf(sections: Section[]): Passage[] {
  const walk: Walk = { passages: [], headings: [], leadIn: null }
  for (const { kind, title, groups } of sections) {
    // A section's items follow its introduction as a section without a title. A sign-off is `text`.
    if (title || kind === 'text') addHeading(walk, title ?? [], 0)
    for (const group of groups) {
      if (group.title) addHeading(walk, group.title, 1, kind === 'headlines')
      for (const [at, block] of group.blocks.entries()) addBlock(walk, block, group.blocks[at - 1])
    }
  }
  return walk.passages
}

export function passageOf(spans: Span[], setting: Setting = plain): Passage {
  const text = plainText(spans)
  return { spans, text, stretches: [{ scope: setting.scope, label: setting.label, start: 0, end: text.length }] }
}

function addHeading(walk: Walk, spans: Span[], rank: number, isHeadline = false): void {
  const label = plainText(spans)
  const before = walk.leadIn ?? walk.headings.at(-1)
  walk.headings = walk.headings.filter((heading) => heading.rank < rank)
  const above = walk.headings.at(-1) ?? plain
  // Bold lines all look alike, so "Domains" may be read as a peer of the "Indicators" that it stands under.
  const goesOn = rank > 0 && before?.scope === 'listed' && isTypeLabel(label) && !/\b(our|affected|victim)/i.test(label)
  const scope = scopeUnder(label, isHeadline) ?? (goesOn ? 'listed' : above.scope)
  walk.headings.push({ rank, scope, label: isHeadline ? '' : label })
  walk.leadIn = null
  walk.passages.push(passageOf(spans, { scope: scope === 'listed' ? 'notes' : 'text', label: '' }))
}

function addBlock(walk: Walk, block: Block, previous?: Block): void {
  if (block.type === 'subheading') addHeading(walk, block.spans, block.isMinor ? 3 : 2)
  else if (block.type === 'paragraph') addText(walk, block.spans, false)
  else if (block.type === 'list') addList(walk, block)
  else if (block.type === 'table')
    addTable(walk, block, previous && 'spans' in previous ? plainText(previous.spans) : '')
}

function addList(walk: Walk, { items }: List): void {
  for (const { spans, sublist } of items) {
    const { headings, leadIn } = walk
    const own = addText(walk, spans, true)
    if (!sublist) continue
    // An item heads its own sublist, and nothing after it.
    Object.assign(walk, { headings: [{ ...own, rank: 0 }], leadIn: null })
    addList(walk, sublist)
    Object.assign(walk, { headings, leadIn })
  }
  if (walk.leadIn?.isListItem && walk.leadIn.isUsed) walk.leadIn = null
}

/** Returns what its last line stands under. */
function addText(walk: Walk, spans: Span[], isListItem: boolean): Setting {
  const text = plainText(spans)
  const heading = walk.headings.at(-1) ?? plain
  const isBold = spans.every((span) => span.bold || !span.text.trim())
  const isLinked = spans.some(({ href }) => href)
  const starts = [0, ...matchesIn(text, stretchStart).map(({ 0: gap, index }) => index + gap.length)]
  const stretches: Stretch[] = []
  /** Set by a lead-in with more on its line, for the rest of this passage. */
  let runIn: Setting | null = null

  for (const [at, start] of starts.entries()) {
    const end = starts[at + 1] ?? text.length
    const line = text.slice(start, end).trim()
    const label = labelOf(line, at === 0 && spans[0]?.bold ? spans[0].text : '')
    const isAlone =
      /[:：]$/.test(line) || (!isLinked && !holdsValue.test(line.slice(0, 80)) && isLabelLine(line, isBold))
    const around: Setting = runIn ?? walk.leadIn ?? heading
    let setting = around
    if (isAlone) {
      const stays = around.scope === 'listed' && (isTypeLabel(line) || walk.leadIn?.isUsed === false)
      const scope = scopeOfLeadIn(line) ?? (stays ? 'listed' : heading.scope)
      walk.leadIn = { scope, label: line.slice(-120), isUsed: false, isListItem }
      runIn = null
      setting = { scope: heading.scope === 'listed' ? 'notes' : 'text', label: '' }
    } else {
      const scope = label ? scopeOfLeadIn(label) : null
      const endsLeadIn = walk.leadIn?.isUsed && (!isListItem || walk.leadIn.isListItem)
      if (endsLeadIn && (scope === 'text' || (isProse(line) && !isTypeLabel(label)))) walk.leadIn = null
      if (scope === 'listed') runIn = { scope, label }
      else if (label && !isTypeLabel(label)) runIn = null
      setting = runIn ?? walk.leadIn ?? heading
      if (scope === 'sources' || scope === 'harmless') setting = { scope, label }
      else if (scope === 'text' && setting.scope === 'listed') setting = { scope: 'notes', label }
      if (walk.leadIn) walk.leadIn.isUsed = true
    }
    stretches.push({ scope: setting.scope, label: setting.label, start, end })
  }
  walk.passages.push({ spans, text, stretches, isListItem })
  const { scope, label } = runIn ?? walk.leadIn ?? heading
  return { scope, label }
}

function labelOf(line: string, boldOpening: string): string {
  const label = opening.exec(line)?.[1] ?? boldOpening.slice(0, 120).trim()
  return holdsValue.test(label) ? '' : label
}

/** A heading that was typed as a line of text. */
function isLabelLine(line: string, isBold: boolean): boolean {
  return line.length > 0 && line.length <= 60 && (isBold || scopeUnder(line, true) !== null)
}

function scopeOfLeadIn(words: string): Scope | null {
  const sentence = words.slice(-200).replace(/^.*[.!?] /, '')
  const isSentence = sentence.split(' ').length > 5 || /\b(following|these|are|were|include)\b/i.test(sentence)
  return isSentence ? scopeAfterSentence(sentence) : scopeUnder(sentence)
}

function isProse(line: string): boolean {
  const words = line.split(' ', 7)
  return words.length > 6 && !words.slice(0, 3).some((word) => holdsValue.test(word))
}

function addTable(walk: Walk, { header, rows }: Table, lineAbove: string): void {
  const captioned = scopeUnderCaption(lineAbove)
  const around = captioned ? { scope: captioned, label: lineAbove } : (walk.leadIn ?? walk.headings.at(-1) ?? plain)
  const isNames = (cells: string[]): boolean =>
    cells.every((cell) => !holdsValue.test(cell)) && cells.filter((cell) => columnNamed(cell) !== 'other').length > 1
  const firstRow = rows[0]?.map(plainText) ?? []
  const names = header?.map(plainText) ?? (isNames(firstRow) ? firstRow : [])
  const columns = columnsOf(names)
  const hasValues = columns.includes('indicator') || columns.includes('value')
  const isListing = around.scope === 'listed' || (around.scope === 'text' && columns.includes('indicator'))
  const isOfVictims = /^(?:victim|company|organi[sz]ation)s?$/i.test(names[0] ?? '')
  for (const spans of header ?? []) walk.passages.push(passageOf(spans, hasValues ? plain : around))

  for (const cells of rows) {
    const texts = cells.map(plainText)
    // Without a column of types, a row may still open with its own label.
    const typeAt = columns.includes('type') ? columns.indexOf('type') : holdsValue.test(texts[0] ?? '') ? -1 : 0
    const type = (texts[typeAt]?.length ?? 0) <= 40 ? (texts[typeAt] ?? '') : ''
    const rowScope = isListing && hasValues ? scopeOfRow(type, texts) : scopeUnder(type)
    const row = cells.filter((_, at) => columns[at] !== 'source')
    for (const [at, spans] of cells.entries()) {
      const column = columns[at] ?? 'other'
      const followsItsType = cells.length === 2 && typeAt === 0 && isTypeLabel(type)
      const isValue =
        column === 'indicator' || column === 'value' || (column === 'other' && (!hasValues || followsItsType))
      let scope: Scope = isListing && isValue ? 'listed' : around.scope === 'listed' ? 'notes' : around.scope
      if (rowScope && (at > 0 || hasValues)) scope = rowScope
      if (column === 'source') scope = 'sources'
      if (isListing ? column === 'harmless' : isOfVictims && /^(?:web ?site|site|domain)$/i.test(names[at] ?? ''))
        scope = 'harmless'
      const own = `${names[at] ?? ''} ${isValue && at !== typeAt ? type : ''}`.trim()
      const label = isValue && !isTypeLabel(own) && !columns.includes('type') ? `${around.label} ${own}` : own
      const cell: Walk = { passages: [], headings: [{ rank: 0, scope, label }], leadIn: null }
      addText(cell, spans, false)
      for (const passage of cell.passages) walk.passages.push({ ...passage, row })
    }
  }
  if (walk.leadIn) walk.leadIn.isUsed = true
}

/** The type "Victim domain", or a remark such as "Shared CDN, do not block", speaks for its row. */
function scopeOfRow(type: string, texts: string[]): Scope | null {
  const isCleared = texts.some((text) => clearingRemark.test(text) && !holdsValue.test(text))
  // A page on a sound service can still be hostile.
  const isSound =
    texts.some((text) => soundThing.test(text)) &&
    !texts.some((text) => /[\w\]]\/\w/.test(text) && holdsValue.test(text))
  if (isCleared || isSound || /^(?:victim|target|legitimate)\b/i.test(type)) return 'harmless'
  return /\bsubject\b/i.test(type) ? 'notes' : null
}

/** Beside a column of indicators, one called "Link" or "URL" says where they were reported. */
function columnsOf(names: string[]): Column[] {
  const columns = names.map(columnNamed)
  const hasOwnColumn = names.some((name) => /^(indicators?|iocs?|observables?|value)\b/i.test(name))
  return columns.map((column, at) => {
    if (column !== 'link') return column
    return hasOwnColumn || /link/i.test(names[at] ?? '') ? 'source' : 'value'
  })
}
