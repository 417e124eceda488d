import type { Tlp } from '../../../client/shared/briefing.ts'
import { type PostBlock, textsOf } from '../../../client/shared/post.ts'
import { findTlp, isOnlyMarking } from '../../documents/tlp.ts'
import type { Composition } from './compose.ts'

const divider = /[[\]|•·–—]|\s-+\s|\/\//

/** The labels above CLEAR among texts that say nothing else. */
export function restrictiveLabels(texts: string[]): Tlp[] {
  const labels = texts.filter(isOnlyMarking).flatMap((text) => findTlp([text]).tlp ?? [])
  return [...new Set(labels)].filter((label) => label !== 'CLEAR')
}

/** The label that keeps a post off the site. The rule is narrower than a briefing's, so that a post can be about TLP. */
export function markingOf({ title, category, excerpt, content }: Composition): Tlp | undefined {
  const prose = content.filter(({ type }, at) => at === 0 || type === 'paragraph' || type === 'quote')
  const [certain] = restrictiveLabels([...partsOf(title), category, excerpt, ...linesOf(prose)])
  const setApart = restrictiveLabels(linesOf(content.filter(({ type }) => type !== 'code')).flatMap(partsOf))
  // A post that explains the labels sets several of them apart.
  return certain ?? (setApart.length === 1 ? setApart[0] : undefined)
}

function linesOf(blocks: PostBlock[]): string[] {
  return blocks.flatMap(textsOf).flatMap((text) => text.split('\n'))
}

function partsOf(line: string): string[] {
  return [line, ...line.split(divider)]
}
