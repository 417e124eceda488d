import { type Briefing, plainText, type Span } from '../../../client/shared/briefing.ts'
import { defang, type FoundIndicator, refang } from '../../../client/shared/indicators.ts'
import { mapPassages } from '../../../client/shared/passages.ts'
import { cutRuns } from '../../documents/runs.ts'
import { type Candidate, candidatesIn } from './candidates.ts'
import { commonServices } from './known-hosts.ts'

type HostileTest = (candidate: Candidate) => boolean

/**
 * A briefing as readers get it: each indicator that was left live is defanged wherever it stands, and no link leads to
 * one. Unticking keeps a value out of the files, and does not make it safe to click.
 */
export function withIndicatorsDefanged(briefing: Briefing): Briefing {
  const isHostile = hostileTest(briefing.indicators)
  if (!isHostile) return briefing
  const sections = mapPassages(briefing.sections, (spans) => defangSpans(spans, isHostile))
  return { ...briefing, title: briefing.title && defangText(briefing.title, briefing), sections }
}

/** For the words that go with a briefing, such as its subject or a correction's note. */
export function defangText(text: string, { indicators }: Pick<Briefing, 'indicators'>): string {
  const isHostile = hostileTest(indicators)
  return isHostile ? plainText(defangSpans([{ text }], isHostile)) : text
}

/** A value is hostile if it is an indicator or is on a host that is one. Null if no indicator is a network value. */
function hostileTest(indicators: FoundIndicator[] = []): HostileTest | null {
  const network = indicators.filter(({ value }) => value.includes('['))
  if (network.length === 0) return null
  const values = new Set(network.map(({ value }) => withoutScheme(refang(value))))
  // A mail program makes a link of a bare name, such as that of a hostile URL's site.
  const sites = new Set([...values].map((value) => value.replace(/[:/?#].*/, '')).filter((site) => !isCommon(site)))
  return ({ type, value, host }) =>
    host !== undefined &&
    ((type === 'domain' && sites.has(host)) ||
      [withoutScheme(value), host, host.replace(/^www\./, '')].some((name) => values.has(name)))
}

function isCommon(host: string): boolean {
  return commonServices.has(host.split('.').slice(-2).join('.'))
}

function withoutScheme(value: string): string {
  return value.replace(/^\w+:\/\/|\/$/g, '')
}

function defangSpans(spans: Span[], isHostile: HostileTest): Span[] {
  const hostile = candidatesIn(plainText(spans)).filter(isHostile)
  if (hostile.length === 0 && !spans.some(({ href }) => href)) return spans
  const parts = cutRuns(
    spans,
    hostile.flatMap(({ start, end }) => [start, end]),
  )
  const linksOnValues = new Set(parts.flatMap((part, at) => (at % 2 === 1 ? part.map(({ href }) => href) : [])))
  const leadsToOne = (href: string): boolean =>
    candidatesIn(href.replace(/^mailto:/i, ''))
      .slice(0, 1)
      .some(isHostile)

  const changed = parts
    .flatMap((part, at): Span[] => {
      const candidate = at % 2 === 1 ? hostile[(at - 1) / 2] : undefined
      if (!candidate?.isLive) return part
      const typed = part.map(({ text }) => text).join('')
      return [{ ...part[0], text: defang(candidate.type === 'url' ? candidate.value : typed), code: true }]
    })
    .map(({ href, ...span }) => (href && !linksOnValues.has(href) && !leadsToOne(href) ? { ...span, href } : span))
  // A block of code is known by being one span.
  const [only, second] = spans
  return only?.code && !second ? [{ ...changed[0], text: changed.map(({ text }) => text).join('') }] : changed
}
