import { type Briefing, plainText } from '../../../../client/shared/briefing.ts'

/** What a layout is known by: the headings of the top level, in their order. */
export function mainHeadingsOf({ sections }: Briefing): string[] {
  return sections
    .map(({ title, isSmallPrint }) => (title && !isSmallPrint ? plainText(title).replace(/\s+/g, ' ').trim() : ''))
    .filter(Boolean)
}
