import { plainText } from '../../../../client/shared/briefing.ts'
import { type Content, type Paragraph, paragraphsIn, type Run } from './document.ts'
import { sliceRuns } from './runs.ts'
import { isSectionName } from './vocabulary.ts'

const heading = /^(#{1,6}) +(?=\S)/
const inline = /\*\*(?=\S)([^*\n]+)\*\*|\[([^\]\n]{1,300})\]\((https?:\/\/[^\s)]+)\)/g

/** Text pasted from a chat or a wiki keeps its Markdown. Unless that marks a section, a # or a * is only itself. */
export function withMarkdownApplied(content: Content[]): Content[] {
  const marksSection = ({ runs }: Paragraph): boolean =>
    /^(#|\*\*)/.test(runs[0]?.text ?? '') && isSectionName(plainText(runs))
  if (!paragraphsIn(content).some(marksSection)) return content
  return content.map((item) => (item.type === 'paragraph' ? applied(item) : item))
}

function applied(paragraph: Paragraph): Paragraph {
  const text = plainText(paragraph.runs)
  const [marker = '', hashes = ''] = heading.exec(text) ?? []
  const runs: Run[] = []
  let at = marker.length
  for (const { 0: found, 1: boldWords, 2: linkWords = '', 3: href, index } of text.matchAll(inline)) {
    const start = index + (boldWords ? 2 : 1)
    const words = sliceRuns(paragraph.runs, start, start + (boldWords ?? linkWords).length)
    runs.push(
      ...sliceRuns(paragraph.runs, at, index),
      ...words.map((run) => ({ ...run, ...(href ? { href } : { bold: true }) })),
    )
    at = index + found.length
  }
  return {
    ...paragraph,
    outline: hashes.length || paragraph.outline,
    runs: [...runs, ...sliceRuns(paragraph.runs, at)],
  }
}
