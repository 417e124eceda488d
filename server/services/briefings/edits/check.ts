import { isDeepStrictEqual } from 'node:util'
import { isCodeBlock, plainText, type Section, type Span } from '../../../../client/shared/briefing.ts'
import { withoutOrphanedNotes } from '../../../../client/shared/footnotes.ts'
import { mapPassages, passagesIn } from '../../../../client/shared/passages.ts'
import { indicatorHeading } from '../../../documents/labels.ts'
import { indicatorsIn, spansOf } from '../../../documents/spans.ts'
import { withoutBlanks } from './blanks.ts'

/** Puts edited sections through the rules that a document is read with. What is as it was uploaded stays as it is. */
export function checkEdits(edited: Section[], uploaded: Section[]): { sections: Section[]; warnings: string[] } {
  if (isDeepStrictEqual(edited, uploaded)) return { sections: edited, warnings: [] }
  const known = new Set(passagesIn(uploaded).map(keyOf))
  const sections = withoutBlanks(withoutOrphanedNotes(edited, uploaded))
  const indicators = new Set(passagesIn(sections).map(plainText).flatMap(indicatorsIn))
  const warnings = new Set<string>()

  const checked = mapPassages(sections, (spans, headings) => {
    if (isCodeBlock(spans) && !spans[0]?.href) return spans
    const isKnown = known.has(keyOf(spans))
    // An indicator that was typed elsewhere may be the very address that an untouched passage links to.
    if (isKnown && !spans.some(({ href }) => href)) return spans
    const isIndicatorList = isKnown || headings.some((title) => indicatorHeading.test(plainText(title ?? [])))
    return spansOf(spans, { warnings, indicators, isIndicatorList })
  })
  return { sections: checked, warnings: [...warnings] }
}

function keyOf(spans: Span[]): string {
  return JSON.stringify(spans, ['text', 'href'])
}
