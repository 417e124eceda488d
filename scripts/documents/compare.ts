import type { Briefing, BriefingView } from '../../client/shared/briefing.ts'
import { collapse, readMail } from './mail.ts'
import type { Expectation } from './manifest.ts'

export type Outcome = { briefing: Briefing; html: string } | { refusal: string }

/** Each way in which the reading of a document falls short of what is expected. */
export function differences(expected: Expectation, outcome: Outcome): string[] {
  const cause = expected.refused ?? (expected.expect === 'reject_encrypted' ? 'password' : undefined)
  if ('refusal' in outcome) {
    const allowed = cause ?? (expected.expect === 'no_text' ? 'empty' : undefined)
    return allowed && has(outcome.refusal.toLowerCase(), allowed.toLowerCase()) ? [] : [`refused: ${outcome.refusal}`]
  }
  if (cause) return [`read, but should be refused as ${quote(cause)}`]
  const { briefing, html } = outcome
  return [
    ...unequal('date', briefing.date, expected.date),
    ...unequal('tlp', briefing.tlp, expected.tlp),
    ...unequal('sports', briefing.nba_warning.detected, expected.sports),
    ...inHeadlines(briefing.headlines, expected.headlines),
    ...inCategories('other_news', briefing.other_news, expected.other_news),
    ...inCategories('technical_intelligence', briefing.technical_intelligence, expected.technical_intelligence),
    ...inMail(briefing, html, expected),
  ]
}

function quote(value: unknown): string {
  return JSON.stringify(value)
}

function has(text: string | undefined, phrase: string): boolean {
  return collapse(text ?? '').includes(collapse(phrase))
}

function unequal(what: string, found: unknown, wanted: unknown): string[] {
  return wanted === undefined || quote(found) === quote(wanted)
    ? []
    : [`${what}: ${quote(found)}, not ${quote(wanted)}`]
}

function asName(name: string): string {
  return collapse(name).toLowerCase()
}

function inHeadlines(found: BriefingView['headlines'], wanted: Expectation['headlines']): string[] {
  const titles = (list: { title: string }[]): string[] => list.map(({ title }) => asName(title))
  const wrongTitles = unequal('headlines', titles(found), wanted && titles(wanted))
  if (!wanted || wrongTitles.length > 0) return wrongTitles
  return wanted.flatMap(({ title, date, content_has }, at) => [
    ...unequal(`date of ${quote(title)}`, found[at]?.date, date),
    ...content_has.filter((phrase) => !has(found[at]?.content, phrase)).map((lost) => `${title}: no ${quote(lost)}`),
  ])
}

function inCategories(section: string, found: Record<string, string[]>, wanted?: Record<string, string[]>): string[] {
  const wrongNames = unequal(section, Object.keys(found).map(asName), wanted && Object.keys(wanted).map(asName))
  if (!wanted || wrongNames.length > 0) return wrongNames
  return Object.entries(wanted).flatMap(([name, phrases], category) => {
    const items = Object.values(found)[category] ?? []
    const isRight = items.length === phrases.length && phrases.every((phrase, at) => has(items[at], phrase))
    return isRight ? [] : [`${name}: ${quote(items)}, not one item for each of ${quote(phrases)}`]
  })
}

function inMail({ tlp }: Briefing, html: string, expected: Expectation): string[] {
  const { text, headings, links } = readMail(html)
  const failing = <Item>(items: Item[] | undefined, fault: string, passes: (item: Item) => boolean): string[] =>
    (items ?? []).filter((item) => !passes(item)).map((item) => `${fault}: ${quote(item)}`)
  const isLinked = (wanted: string | { text: string; url: string }): boolean =>
    links.some((link) =>
      typeof wanted === 'string' ? link.url === wanted : link.url === wanted.url && has(link.text, wanted.text),
    )
  // The mail shows a marking apart from the words that stood beside it.
  const isShown = (margin: string): boolean => margin.split(`TLP:${tlp}`).every((words) => has(text, words))

  return [
    ...failing(expected.must_contain, 'missing', (phrase) => has(text, phrase)),
    ...failing(expected.header_footer, 'missing', isShown),
    ...failing(expected.once, 'not exactly once', (phrase) => text.split(phrase).length === 2),
    ...failing(expected.headings, 'not a heading', (phrase) => headings.some((heading) => has(heading, phrase))),
    ...failing(expected.links, 'not linked', isLinked),
    ...failing(expected.must_not_contain, 'leaked', (phrase) => !has(text, phrase) && !has(html, phrase)),
    ...failing(expected.must_not_link, 'linked', (host) => links.every(({ url }) => !url.includes(host))),
  ]
}
