import { plainText, type Span } from '../../client/shared/briefing.ts'
import { cveRecord, defanged, isDefanged, isWrapper, safeLink, unwrap } from './links.ts'
import { matchesIn } from './matches.ts'
import { cutRuns, trimRuns } from './runs.ts'

export interface LinkSetting {
  warnings: Set<string>
  /** The addresses that the document defangs, without their scheme. */
  indicators: Set<string>
  /** Set in a list of indicators, where a bare address is more likely hostile than a source. */
  isIndicatorList?: boolean
}

const bareAddress = /(?<![\w/@.=-])(?:https?:\/\/|www\.)[^\s<>"“”]+/gi
const cveId = /(?<![\w=-]|(?<!CVE-\d{4}-\d+)\/)CVE[-–]\d{4}[-–]\d{4,7}\b/gi

/** Text as the mail has it: links made safe, indicators set as code, and addresses and CVE ids linked. */
export function spansOf(runs: Span[], setting: LinkSetting): Span[] {
  let spans = merge(
    trimRuns(runs).map(({ text, bold, italic, code, href, tone }) => ({ text, bold, italic, code, href, tone })),
  )
  spans = restyle(spans, bareAddress, (inside) => {
    const text = plainText(inside)
    // The wrapper names the analyst in its visible text too.
    return isWrapper(text) ? [{ ...inside[0], text: unwrap(text) || '(link removed)' }] : inside
  })

  const disarmed = new Set<string>()
  spans = restyle(spans, defanged, (inside) => {
    const indicator = plainText(inside)
    if (inside.some(({ href }) => href))
      setting.warnings.add(`The live link under the indicator ${indicator} was removed.`)
    for (const { href } of inside) if (href) disarmed.add(href)
    return [{ ...inside[0], text: indicator, code: true, href: '' }]
  })
  spans = spans.map((span) => (span.href ? { ...span, href: checkedLink(span, disarmed, setting) } : span))

  // An empty href marks text that must not become a link.
  const link = (inside: Span[], href: string | null): Span[] =>
    href && inside.every((span) => span.href === undefined) ? inside.map((span) => ({ ...span, href })) : inside
  const linksAddresses = !setting.isIndicatorList || /\b(sources?|references?|read more)\b/i.test(plainText(spans))
  spans = restyle(spans, bareAddress, (inside) => {
    const href = linksAddresses && !inside[0]?.code ? safeLink(plainText(inside)) : null
    return link(inside, href && !isIndicator(href, setting) ? href : null)
  })
  spans = restyle(spans, cveId, (inside) => link(inside, cveRecord(plainText(inside))))

  return merge(spans.map((span) => ({ ...span, href: span.href || undefined }))).map(
    ({ text, bold, italic, code, href, tone }) => ({
      text: code ? text : text.replace(/[ \t]+/g, ' '),
      ...(bold && { bold }),
      ...(italic && { italic }),
      // Mail never links code, and a link that was made on purpose matters more than its font.
      ...(code && !href && { code }),
      ...(href && { href }),
      ...(tone && text.trim() && { tone }),
    }),
  )
}

/** A defanged address in the form that `isIndicator` compares. */
export function indicatorsIn(text: string): string[] {
  return ((isDefanged(text) && text.match(defanged)) || []).map((indicator) =>
    withoutScheme(indicator.replace(/[[({](\.|dot)[\])}]/gi, '.').replace(/[[\]]/g, '')),
  )
}

function withoutScheme(address: string): string {
  return address.toLowerCase().replace(/^[\w*]+:\/\/(www\.)?|\/$/g, '')
}

function isIndicator(href: string, { indicators }: LinkSetting): boolean {
  const address = withoutScheme(href)
  return [...address.matchAll(/[/:?#]|$/g)].some(({ index }) => indicators.has(address.slice(0, index)))
}

function checkedLink({ text, href = '' }: Span, disarmed: Set<string>, setting: LinkSetting): string | undefined {
  // A link to a place in the document has nowhere to go in a mail, and its words lose nothing.
  if (href.startsWith('#')) return undefined
  if (disarmed.has(href)) return ''
  const address = safeLink(href)
  if (address && !isIndicator(address, setting)) return address
  const why = address ? 'it leads to an address that is defanged elsewhere' : 'it is not a web or mail address'
  if (text.trim()) setting.warnings.add(`The link on “${text.trim().slice(0, 80)}” was removed, since ${why}.`)
  return ''
}

/** Replaces each stretch of text that matches, however many spans it crosses. */
function restyle(spans: Span[], pattern: RegExp, change: (inside: Span[]) => Span[]): Span[] {
  const matches = matchesIn(plainText(spans), pattern)
  if (matches.length === 0) return spans
  const cuts = matches.flatMap(({ 0: found, index }) => [
    index,
    index + (pattern === bareAddress ? addressLength(found) : found.length),
  ])
  return cutRuns(spans, cuts).flatMap((part, at) => (at % 2 === 1 ? change(part) : part))
}

/** An address ends before a note mark, the sentence's punctuation and a bracket that it did not open. */
function addressLength(found: string): number {
  const address = found.replace(/[.,]?\[\d+\][.,]?$/, '')
  const count = (bracket: string): number => address.split(bracket).length
  const surplus: Record<string, number> = { ')': count(')') - count('('), ']': count(']') - count('[') }
  let end = address.length
  for (; end > 0; end--) {
    const last = address.charAt(end - 1)
    const spare = surplus[last] ?? 0
    if (spare > 0) surplus[last] = spare - 1
    else if (!".,;:!?'’…".includes(last)) break
  }
  return end
}

function merge(spans: Span[]): Span[] {
  const merged: Span[] = []
  for (const span of spans) {
    const last = merged.at(-1)
    const isAlike =
      last && (['bold', 'italic', 'code', 'href', 'tone'] as const).every((key) => last[key] === span[key])
    if (isAlike) last.text += span.text
    else merged.push({ ...span })
  }
  return merged
}
