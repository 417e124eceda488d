import { type BriefingView, plainText, type Section, type Span } from '../../../../client/shared/briefing.ts'
import { passagesIn } from '../../../../client/shared/passages.ts'
import { sliceRuns } from '../../../documents/runs.ts'
import { indicatorsIn, spansOf } from '../../../documents/spans.ts'

/** Turns a caller's plain text into the rich form, by the rules that a document is read with. */
export interface TextFormatter {
  /** Text that the briefing already has keeps its style, and text that is much like it keeps its links. */
  format(text: string, isIndicatorList?: boolean): Span[]
  /** The address that these words may link to, if any. */
  safeAddress(words: string, address: string): string | undefined
}

const leastLikeness = 0.5

export function textFormatterFor(sections: Section[], view: BriefingView): TextFormatter {
  const passages = passagesIn(sections)
  const byText = new Map(passages.toReversed().map((spans) => [plainText(spans), spans]))
  const linked = passages
    .filter((spans) => spans.some(({ href }) => href))
    .map((spans) => ({ spans, words: wordsOf(plainText(spans)) }))
  const texts = [
    ...view.headlines.flatMap(({ title, content }) => [title, content]),
    ...[view.other_news, view.technical_intelligence].flatMap((categories) => Object.values(categories).flat()),
  ]
  const setting = { warnings: new Set<string>(), indicators: new Set(texts.flatMap(indicatorsIn)) }

  function withInheritedLinks(text: string): Span[] {
    const words = [...wordsOf(text)]
    let model: Span[] = []
    let best = leastLikeness
    for (const passage of linked) {
      const likeness = words.filter((word) => passage.words.has(word)).length / passage.words.size
      if (likeness > best) [model, best] = [passage.spans, likeness]
    }
    return model.reduce<Span[]>((spans, { text, href }) => (href && linkWords(spans, text, href)) || spans, [{ text }])
  }

  return {
    format: (text, isIndicatorList) =>
      byText.get(text) ?? spansOf(withInheritedLinks(text), { ...setting, isIndicatorList }),
    safeAddress: (text, href) => spansOf([{ text, href }], setting).find((span) => span.href)?.href,
  }
}

/** Links the first place where the words stand whole and are no link yet. Null if there is none. */
export function linkWords(spans: Span[], words: string, href: string): Span[] | null {
  const text = plainText(spans)
  const wanted = words.trim()
  for (let at = wanted ? text.indexOf(wanted) : -1; at >= 0; at = text.indexOf(wanted, at + 1)) {
    const end = at + wanted.length
    const inside = sliceRuns(spans, at, end)
    if (/[\p{L}\p{N}]/u.test(text.charAt(at - 1) + text.charAt(end))) continue
    if (inside.some((span) => span.href || span.code)) continue
    return [...sliceRuns(spans, 0, at), ...inside.map((span) => ({ ...span, href })), ...sliceRuns(spans, end)]
  }
  return null
}

function wordsOf(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu))
}
