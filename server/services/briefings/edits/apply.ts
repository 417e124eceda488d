import { isDeepStrictEqual } from 'node:util'
import type { BriefingView, Section } from '../../../../client/shared/briefing.ts'
import { withoutOrphanedNotes } from '../../../../client/shared/footnotes.ts'
import { viewOf } from '../layout/view.ts'
import { withCategories } from './categories.ts'
import { withHeadlines } from './headlines.ts'
import { withLinks } from './links.ts'
import { textFormatterFor } from './text-formatter.ts'

/** Changes the sections as little as it takes for their plain view to be the one given. A missing field is no change. */
export function applyView(original: Section[], wanted: Partial<BriefingView>): Section[] {
  const view = viewOf(original)
  const formatter = textFormatterFor(original, { ...view, ...wanted })
  let sections = original
  if (wanted.headlines && !isDeepStrictEqual(wanted.headlines, view.headlines)) {
    sections = withHeadlines(sections, wanted.headlines, formatter)
  }
  for (const kind of ['other_news', 'technical_intelligence'] as const) {
    const categories = wanted[kind]
    if (categories && !isDeepStrictEqual(categories, view[kind])) {
      sections = withCategories(sections, kind, categories, formatter)
    }
  }
  sections = withoutOrphanedNotes(sections, original)
  return withLinks(sections, view.hyperlinks, wanted.hyperlinks ?? view.hyperlinks, formatter)
}
