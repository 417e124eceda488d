import fc from 'fast-check'
import { wordFile } from './file.ts'
import {
  categories,
  frames,
  headings,
  iso,
  itemLists,
  mastheads,
  sectionNames,
  sectionNumbers,
  sources,
  spellings,
  stories,
  storyDates,
} from './layouts.ts'
import { blocks, run } from './markup.ts'
import { randomContent } from './random-content.ts'

const habits = {
  headings,
  sectionNames,
  sectionNumbers,
  spellings,
  mastheads,
  storyDates,
  stories,
  itemLists,
  categories,
  sources,
  frames,
}
const randomLayout = fc.record({
  ...Object.fromEntries(Object.entries(habits).map(([name, ways]) => [name, fc.constantFrom(...Object.keys(ways))])),
  isPasted: fc.boolean(),
})

export const randomBriefing = fc.record({ content: randomContent, layout: randomLayout })

const secret = 'Do not name our source'

/** The file, and the manifest entry that it should match. */
export function writeBriefing({ content, layout }) {
  const way = Object.fromEntries(Object.entries(habits).map(([name, ways]) => [name, ways[layout[name]]]))
  const [titled, sectionHeading, heading] = way.headings
  const links = []
  const withSource = (text) => {
    const url = `https://news.example/${links.length}`
    const [lines, words] = way.sources(text, url)
    links.push({ text: words, url })
    return lines
  }

  const story = ({ title, day, texts }, at) => {
    const [above, words, below] = day ? way.storyDates(title, way.spellings(day)) : [[], title, []]
    const lines = [...below, ...texts.slice(0, -1), ...withSource(texts.at(-1))]
    return [above, way.stories(words, lines, { heading, at })]
  }
  const category =
    (hasSources) =>
    ([name, items]) => {
      const typed = hasSources ? items.map((item) => withSource(item).join('\n')) : items
      return way.categories(name, typed, { heading, list: way.itemLists })
    }
  const writers = { headlines: story, other_news: category(true), technical_intelligence: category(false) }
  const sections = content.order.map((kind, at) => [
    sectionHeading(way.sectionNumbers(way.sectionNames[kind], at)),
    content[kind].map(writers[kind]),
  ])

  const top = (ending) => titled(`Daily Threat Briefing${ending}`)
  const [masthead, header] = way.mastheads(top, way.spellings(content.day), content.tlp ? `TLP:${content.tlp}` : '')
  const parts = [masthead, content.introduction, ...sections, content.signOff].filter(Boolean)
  const body = blocks(way.frames(parts))
  return {
    file: wordFile(layout.isPasted ? asPasted(body) : body, { header }),
    expected: expectationOf(content, links),
  }
}

/** Splits runs, and leaves in them what pasting and reviewing do. */
function asPasted(xml) {
  const unseen = `<w:del>${run(secret)}</w:del>${run(secret, { runStyle: 'Private' })}`
  return xml.replace(
    /(<w:r><w:rPr>(?:<w:[^>]*\/>)*<\/w:rPr><w:t [^>]*>)([ -%'-;=-~]{3})([^<]*)/g,
    (_, start, first, rest) => `${start}${first}\u200b</w:t></w:r>${unseen}${start}${rest.replace(' ', '\u00a0')}`,
  )
}

function expectationOf(content, links) {
  const section = (kind) => (content.order.includes(kind) ? content[kind] : [])
  return {
    date: iso(content.day),
    tlp: content.tlp,
    sports: false,
    headlines: section('headlines').map(({ title, day, texts }) => ({
      title,
      date: day && iso(day),
      content_has: texts,
    })),
    other_news: Object.fromEntries(section('other_news')),
    technical_intelligence: Object.fromEntries(section('technical_intelligence')),
    links,
    once: [content.introduction, content.signOff].filter(Boolean),
    must_not_contain: [secret],
    must_not_link: ['203.0.113.24', 'updates.example', 'lure.example'],
  }
}
