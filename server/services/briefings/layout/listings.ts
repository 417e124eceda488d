import { plainText } from '../../../../client/shared/briefing.ts'
import { type Content, type Paragraph, paragraphsIn } from './document.ts'
import { joinRuns } from './runs.ts'

const looksLikeCode = /[{}]\s*$|^\s*\||^\s+\S+ ?[:=]/m

/** In a document that is all in a typewriter's font, the font does not mean code. */
export function withoutTypewriterFont(content: Content[]): Content[] {
  const runs = paragraphsIn(content).flatMap((paragraph) => paragraph.runs)
  if (runs.some(({ code, text }) => !code && text.length > 20)) return content
  return content.map((item) =>
    item.type === 'paragraph' ? { ...item, runs: item.runs.map((run) => ({ ...run, code: false })) } : item,
  )
}

/** A rule or a query is typed a paragraph to a line, but is one thing, and its dashes are no bullets. */
export function withListingsJoined<Other extends { type: string }>(
  content: (Paragraph | Other)[],
): (Paragraph | Other)[] {
  const isCode = (item: Paragraph | Other | undefined): item is Paragraph =>
    item !== undefined && 'runs' in item && !item.list && item.runs.length > 0 && item.runs.every(({ code }) => code)
  return content.flatMap((item, at): (Paragraph | Other)[] => {
    if (!isCode(item)) return [item]
    if (isCode(content[at - 1])) return []
    const lines: Paragraph[] = []
    for (let next = content[at]; isCode(next); next = content[at + lines.length]) lines.push(next)
    const runs = joinRuns(
      lines.map((line) => line.runs),
      '\n',
    )
    return looksLikeCode.test(plainText(runs)) ? [{ ...item, role: 'listing', runs }] : lines
  })
}
