import { type Briefing, plainText, type Span } from '../../../client/shared/briefing.ts'
import { defang, type FoundIndicator, type LeftOut } from '../../../client/shared/indicators.ts'
import { type Candidate, candidatesIn } from './candidates.ts'
import { type Firm, isAddress, isWellKnown } from './harmless.ts'
import { whyLeftOut } from './judge.ts'
import type { Mention } from './mention.ts'
import { type Passage, passageOf, passagesOf } from './passages.ts'
import { type Reason, reasons } from './reasons.ts'

export interface Findings {
  /** Each once, in reading order. */
  indicators: FoundIndicator[]
  leftOut: LeftOut[]
}

type Judged = Mention & { reason: Reason | null }
/** Every candidate, by the spans of its passage. */
type Mentions = Map<Span[], Judged[]>

/** In characters, on each side. */
const reach = { cue: 100, context: 90 }
const sentenceEnd = /(?<!\b(?:e\.g|i\.e|ver|v|no))[.!?](?= [A-Z]|\s*$)/
const separators = /^(?:[\s,;/|•*.&"“”'‘’()[\]<>→–—-]|:\d+|\d{1,3}[.)] |\band\b|\bor\b|\bthrough\b|tcp|udp)*$/i
/** "… are legitimate" speaks of every value in the list before it. */
const saidOfAll = /^ (?:are|were|as \w+s)\b/
const labelEnd =
  /(?:[:：=\t](?: ["“][\w ]+["”])?| [–—-] |^\W*(?:\w+ )?(?:ip|ipv[46]|domain|url|host|c2|sender|email)s? )[\s*."“'‘[<]*$/i

export function findIndicators({ title, sections }: Pick<Briefing, 'title' | 'sections'>, firm: Firm): Findings {
  const passages = [passageOf([{ text: title ?? '' }]), ...passagesOf(sections)]
  const mentions: Mentions = new Map()
  for (const passage of passages) {
    const judged = mentionsIn(passage).map((mention) => Object.assign(mention, { reason: whyLeftOut(mention, firm) }))
    if (judged.length > 0) mentions.set(passage.spans, judged)
  }

  overrule([...mentions.values()].flat())

  const indicators = new Map<string, FoundIndicator>()
  const leftOut = new Map<string, LeftOut>()
  for (const passage of passages) {
    for (const [at, mention] of (mentions.get(passage.spans) ?? []).entries()) {
      const { type, value, isLive, isDefanged, reason } = mention
      if (!reason) {
        const found = indicators.get(value) ?? {
          type,
          value: shown(mention),
          context: contextOf(passage, at, mentions),
        }
        indicators.set(value, isLive && !isDefanged ? { ...found, was_live: true } : found)
      } else if (!leftOut.has(value) && isWorthShowing(mention)) {
        leftOut.set(value, {
          value: shown(mention),
          reason: reasons[reason],
          context: contextOf(passage, at, mentions),
        })
      }
    }
  }
  for (const value of indicators.keys()) leftOut.delete(value)
  return { indicators: [...indicators.values()], leftOut: [...leftOut.values()] }
}

/** What the text says of a value in one place holds in the others: that it is not to be blocked, or that its site is a source. */
function overrule(mentions: Judged[]): void {
  const cleared = new Set(mentions.filter(({ reason }) => reason === 'cleared').map(({ value }) => value))
  const cited = new Set(mentions.filter(({ reason }) => reason === 'source').map(({ host }) => host))
  for (const mention of mentions) {
    const { type, value, host = '', isDefanged, reason } = mention
    if (reason) continue
    if (cleared.has(value)) mention.reason = 'cleared'
    else if (type === 'url' && !isDefanged && cited.has(host) && !isWellKnown(host)) mention.reason = 'source'
  }
}

function mentionsIn({ spans, text, stretches, isListItem, row }: Passage): Mention[] {
  const candidates = candidatesIn(text, stretches[0]?.label)
  const mentions: Mention[] = []
  const linkAt = linksIn(spans)
  let [place, listStart] = [0, 0]
  for (const [at, candidate] of candidates.entries()) {
    while ((stretches[place + 1]?.start ?? Infinity) <= candidate.start) place++
    const stretch = stretches[place]
    if (!stretch) continue
    const { start, end } = candidate
    const last = mentions.at(-1)
    const previous = last && last.end > stretch.start ? last : undefined
    const gap = text.slice(Math.max(previous?.end ?? stretch.start, start - 2 * reach.cue), start)
    // The values of one list share the words before the first.
    const goesOn = previous !== undefined && separators.test(gap) && !/[(–—]| - |\. /.test(gap)
    const lead = goesOn ? previous.before : (previous ? `${previous.before} ` : '') + gap
    const next = Math.min(stretch.end, candidates[at + 1]?.start ?? Infinity, end + reach.cue)
    if (!goesOn) listStart = mentions.length
    const after = text.slice(end, next).split(sentenceEnd)[0] ?? ''
    if (saidOfAll.test(after)) for (const member of mentions.slice(listStart)) member.after = after
    mentions.push({
      ...candidate,
      scope: stretch.scope,
      label: stretch.label,
      typed: text.slice(start, end),
      before: lead.slice(-reach.cue).split(sentenceEnd).at(-1) ?? '',
      after,
      isEntry: goesOn ? previous.isEntry : previous ? /[:=]\s*$/.test(gap) : separators.test(gap) || labelEnd.test(gap),
      isInList: isListItem === true || row !== undefined,
      href: linkAt(start),
    })
  }
  return mentions
}

/** Returns a function that gives the link at a place. Ask for the places in order. */
function linksIn(spans: Span[]): (place: number) => string | undefined {
  let [at, start] = [0, 0]
  return (place) => {
    for (let span = spans[at]; span && start + span.text.length <= place; span = spans[++at]) start += span.text.length
    return spans[at]?.href
  }
}

/** A briefing is full of names with a dot in them and of links to its sources, which nobody takes for indicators. */
function isWorthShowing({ scope, isDefanged, host, reason, type, href }: Judged): boolean {
  if (isDefanged || scope === 'listed' || scope === 'notes' || scope === 'harmless' || !host) return true
  return (isAddress(host) && reason !== 'version') || (reason === 'notListed' && type === 'domain' && !href)
}

function shown({ host, value, typed, reason }: Candidate & Pick<Judged, 'typed' | 'reason'>): string {
  const isName = reason === 'noSuffix' || reason === 'fileName' || reason === 'otherName' || reason === 'version'
  return isName ? typed : host ? defang(value) : value
}

/** Its line, or its row of a table. */
function contextOf(passage: Passage, at: number, mentions: Mentions): string {
  const own = mentions.get(passage.spans) ?? []
  const mention = own[at]
  if (!mention) return ''
  const written = (text: string, from: number, to: number, inside: Judged[]): string => {
    let [result, read] = ['', from]
    for (const other of inside) {
      if (other.start < read || other.start >= to) continue
      result += text.slice(read, other.start) + (other.end > to ? '…' : other.isLive ? shown(other) : other.typed)
      read = other.end
    }
    return result + text.slice(read, Math.max(read, to))
  }

  const { text, row } = passage
  const [from, to] = [Math.max(0, mention.start - reach.context), mention.end + reach.context]
  const head = text.slice(from, mention.start)
  const tail = text.slice(mention.end, to)
  const isHeadCut = from > 0 && !head.includes('\n')
  const isTailCut = to < text.length && !tail.includes('\n')
  const start = from + (isHeadCut ? head.indexOf(' ') + 1 || head.length : head.lastIndexOf('\n') + 1)
  const end = mention.end + (isTailCut ? Math.max(0, tail.lastIndexOf(' ')) : `${tail}\n`.indexOf('\n'))
  const near = own.slice(Math.max(0, at - 20), at + 20)
  const line = (isHeadCut ? '…' : '') + written(text, start, end, near) + (isTailCut ? '…' : '')

  const cells = row?.slice(0, 8).map((spans) => {
    if (spans === passage.spans) return line
    const cell = plainText(spans)
    const length = cell.length > reach.context ? Math.max(0, cell.lastIndexOf(' ', reach.context)) : cell.length
    return written(cell, 0, length, mentions.get(spans)?.slice(0, 20) ?? []) + (length < cell.length ? '…' : '')
  })
  const words = cells?.includes(line) ? cells.filter(Boolean).join(' · ') : line
  // A value alone on its line says nothing, but its heading does.
  const label =
    [shown(mention), mention.typed].includes(words.trim()) && !candidatesIn(mention.label).length
      ? mention.label.replace(/:$/, '')
      : ''
  return (label ? `${label}: ${words}` : words).replace(/\s+/g, ' ').trim()
}
