import type { Section } from '../../../../client/shared/briefing.ts'
import type { BriefingKind } from '../layout/vocabulary.ts'

const usualTitles = {
  headlines: 'Headlines',
  other_news: 'Other News',
  technical_intelligence: 'Technical Intelligence',
}
const usualOrder: string[] = Object.keys(usualTitles)

/** Adds an empty section of this kind in its usual place, unless there is one. */
export function withSection(sections: Section[], kind: BriefingKind): Section[] {
  if (sections.some((section) => section.kind === kind)) return sections
  const next = sections.findIndex((section) => usualOrder.indexOf(section.kind) > usualOrder.indexOf(kind))
  const afterLast = sections.findLastIndex((section) => section.kind !== 'text') + 1 || sections.length
  return sections.toSpliced(next >= 0 ? next : afterLast, 0, { kind, title: [{ text: usualTitles[kind] }], groups: [] })
}

/** A heading with nothing left under it goes too. */
export function withoutEmptied(sections: Section[], kind: BriefingKind): Section[] {
  return sections.filter((section) => section.kind !== kind || section.groups.length > 0)
}
