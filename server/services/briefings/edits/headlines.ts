import type { Block, BriefingView, Group, Section } from '../../../../client/shared/briefing.ts'
import { textsOf, viewOf } from '../layout/view.ts'
import { withoutEmptied, withSection } from './placement.ts'
import type { TextFormatter } from './text-formatter.ts'

type Headline = BriefingView['headlines'][number]
type Story = Headline & { group: Group; sectionAt: number }

export function withHeadlines(original: Section[], wanted: Headline[], formatter: TextFormatter): Section[] {
  const sections = withSection(original, 'headlines')
  const stories = sections.flatMap((section, sectionAt) =>
    section.groups.flatMap((group) =>
      viewOf([{ ...section, groups: [group] }]).headlines.map((headline) => ({ ...headline, group, sectionAt })),
    ),
  )
  const origins = pair(wanted, stories)

  // Words that introduce a section stay at its top, and each story stays in its section as far as the order allows.
  const placed = sections.map((section) =>
    section.kind === 'headlines' ? { ...section, groups: section.groups.filter(({ title }) => !title) } : section,
  )
  let at = sections.findIndex(({ kind }) => kind === 'headlines')
  for (const headline of wanted) {
    const origin = origins.get(headline)
    at = Math.max(at, origin?.sectionAt ?? at)
    placed[at]?.groups.push({
      title: origin?.title === headline.title ? origin.group.title : formatter.format(headline.title),
      date: headline.date,
      blocks: blocksOf(headline, origin, formatter),
    })
  }
  return withoutEmptied(placed, 'headlines')
}

/** Which story each headline was. The surest matches are made first. */
function pair(wanted: Headline[], stories: Story[]): Map<Headline, Story> {
  const origins = new Map<Headline, Story>()
  const free = [...stories]
  for (const fields of [['title', 'content'], ['title'], ['content']] as const) {
    for (const headline of wanted.filter((headline) => !origins.has(headline))) {
      const at = free.findIndex((story) => fields.every((field) => story[field] === headline[field]))
      const [story] = at < 0 ? [] : free.splice(at, 1)
      if (story) origins.set(headline, story)
    }
  }
  return origins
}

/** A table or a list whose text is untouched stays what it was, and pictures stay with their story. */
function blocksOf({ content }: Headline, origin: Story | undefined, formatter: TextFormatter): Block[] {
  const known = origin?.group.blocks ?? []
  if (origin?.content === content) return known

  const paragraphs = content.split(/\r?\n\s*\n/).filter((text) => text.trim())
  const blocks: Block[] = []
  while (paragraphs.length > 0) {
    const kept = known.find((block) => {
      const texts = textsOf(block)
      return texts.length > 0 && texts.every((text, at) => text === paragraphs[at])
    })
    const [text = ''] = paragraphs.splice(0, kept ? textsOf(kept).length : 1)
    blocks.push(kept ?? { type: 'paragraph', spans: formatter.format(text) })
  }
  return [...blocks, ...known.filter(({ type }) => type === 'picture')]
}
