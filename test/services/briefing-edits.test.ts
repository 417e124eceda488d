import { readFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import t from 'tap'
import { plainText } from '../../client/shared/briefing.ts'
import { passagesIn } from '../../client/shared/passages.ts'
import { loadConfig } from '../../server/config.ts'
import { applyView } from '../../server/services/briefings/edits/apply.ts'
import { viewOf } from '../../server/services/briefings/layout/view.ts'
import { readBriefing } from '../../server/services/briefings/read.ts'
import { fixture, installation, temporaryFolder } from '../support/folders.ts'

const config = loadConfig(temporaryFolder(), {})
const read = async (name) =>
  (await readBriefing({ config, installation }, readFileSync(fixture(`briefings/${name}.docx`)))).briefing
const briefings = await Promise.all(
  ['styled', 'amber', 'sports', 'bold-lines', 'newsletter-table', 'reviewed'].map(read),
)
const [styled] = briefings

const paragraph = (text) => ({ type: 'paragraph', spans: [{ text }] })
const bullets = (...texts) => ({ type: 'list', ordered: false, items: texts.map((text) => ({ spans: [{ text }] })) })
const picture = { type: 'picture', name: 'a.png', alt: '', width: 1, height: 1 }
const newsOf = (blocks) => [
  { kind: 'other_news', title: null, groups: [{ title: [{ text: 'News' }], date: null, blocks }] },
]
const linksIn = (sections, words) =>
  passagesIn(sections)
    .filter((spans) => plainText(spans).includes(words))
    .flatMap((spans) => spans.flatMap(({ href }) => href ?? []))

t.test('whatever is dropped, added or moved, the plain view is the one asked for', async (t) => {
  const edited = (items, added) => fc.oneof(fc.subarray(items), fc.shuffledSubarray([...items, added]))
  const categories = (known) =>
    fc
      .tuple(
        ...Object.entries({ ...known, Added: [] }).map(([name, items]) =>
          fc.tuple(fc.constant(name), edited(items, 'Something new.')),
        ),
      )
      .map((entries) => Object.fromEntries(entries.filter(([, items]) => items.length > 0)))

  for (const briefing of briefings) {
    const views = fc.record({
      headlines: edited(briefing.headlines, { title: 'Late news', date: null, content: 'One.\n\nTwo.' }),
      other_news: categories(briefing.other_news),
      technical_intelligence: categories(briefing.technical_intelligence),
    })
    const holds = (wanted) => {
      const { hyperlinks, ...view } = viewOf(applyView(briefing.sections, wanted))
      return ['headlines', 'other_news', 'technical_intelligence'].every((field) =>
        isDeepStrictEqual(view[field], wanted[field]),
      )
    }
    t.doesNotThrow(() => fc.assert(fc.property(views, holds), { seed: 1, numRuns: 60 }))
    t.same(
      JSON.parse(JSON.stringify(applyView(briefing.sections, briefing))),
      briefing.sections,
      'no change is no change',
    )
  }
})

t.test('an item takes along what belongs to it, and nothing else', async (t) => {
  const heading = { type: 'subheading', spans: [{ text: 'A worm' }] }
  const sections = newsOf([paragraph('Seen today:'), bullets('One', 'Two'), heading, paragraph('It spreads.'), picture])
  const keeping = (...items) => JSON.parse(JSON.stringify(applyView(sections, { other_news: { News: items } })))
  t.same(keeping('Two'), newsOf([paragraph('Seen today:'), bullets('Two')]))
  t.same(keeping('A worm\nIt spreads.'), newsOf([heading, paragraph('It spreads.'), picture]))
  t.same(keeping(), [])
})

t.test('a link stays with its own words', async (t) => {
  const [, story] = styled.headlines
  const headlines = [{ ...story, content: story.content.replace('four terminals', 'five terminals') }]
  const sections = applyView(styled.sections, { ...styled, headlines })
  t.same(linksIn(sections, 'five terminals'), [styled.hyperlinks['Read more (2)']])
  t.notMatch(JSON.stringify(sections), styled.hyperlinks['Read more'], "a dropped story's link goes too")

  const { 'Consultation paper': removed, ...others } = styled.hyperlinks
  const relinked = applyView(styled.sections, { hyperlinks: { ...others, 'Read more (2)': 'https://example.com/new' } })
  t.same(linksIn(relinked, 'Orsmere Freight says'), ['https://example.com/new'])
  t.same(linksIn(relinked, 'Consultation paper'), [])
})
