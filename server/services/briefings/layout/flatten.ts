import type { Picture } from '../../../../client/shared/briefing.ts'
import { type Content, type Paragraph, plainParagraph } from './document.ts'
import { unfoldGrid } from './grids.ts'
import { type DataTable, type Line, linesOf, type Piece } from './lines.ts'
import { withListingsJoined } from './listings.ts'
import { safeLink } from './safe-link.ts'

const typedRule = /^(?:[-–—_=*~•·#─━═]\s?){3,}$/

/** The document in reading order, with its layout tables opened and its blank lines noted on what follows. */
export function flatten(content: Content[]): Piece[] {
  const pieces: Piece[] = []
  let after: Line['after'] | null = null
  for (const item of withListingsJoined(content.flatMap(unfold))) {
    if (item.type !== 'paragraph') {
      pieces.push(item)
      continue
    }
    const lines = linesOf(item)
    if (lines.length === 0) after = item.ruled || after === 'rule' ? 'rule' : 'gap'
    for (const line of lines) {
      const isRule = typedRule.test(line.marker + line.text)
      if (line.text && !isRule) pieces.push({ ...line, after: after ?? line.after })
      after = isRule ? 'rule' : null
    }
  }
  return pieces
}

function unfold(item: Content | DataTable): (Paragraph | DataTable | Picture)[] {
  if (item.type === 'grid') return unfoldGrid(item).flatMap(unfold)
  if (item.type !== 'picture') return [item]
  const { href, ...picture } = item
  const address = href && safeLink(href)
  // A picture cannot be a link in the mail, so its address follows it.
  return address ? [picture, plainParagraph(address)] : [picture]
}
