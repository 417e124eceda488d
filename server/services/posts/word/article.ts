import { type Block, plainText, type Tlp } from '../../../../client/shared/briefing.ts'
import type { PostBlock } from '../../../../client/shared/post.ts'
import type { DateOrder } from '../../../config.ts'
import { blocksOf, headingAsTyped } from '../../briefings/layout/blocks.ts'
import { briefingOf } from '../../briefings/layout/briefing.ts'
import { withoutContents } from '../../briefings/layout/contents.ts'
import { type Content, paragraphsIn, type WordDocument } from '../../briefings/layout/document.ts'
import { marginsSection, notesSection } from '../../briefings/layout/end-matter.ts'
import { flatten } from '../../briefings/layout/flatten.ts'
import { bodyTextOf, compareRanks, isHeading, type Rank, rankOf } from '../../briefings/layout/headings.ts'
import { isLine, type Line, type Piece } from '../../briefings/layout/lines.ts'
import { withoutTypewriterFont } from '../../briefings/layout/listings.ts'
import type { Setting } from '../../briefings/layout/setting.ts'
import { indicatorsIn, spansOf } from '../../briefings/layout/spans.ts'
import { isOnlyMarking } from '../../briefings/layout/tlp.ts'
import type { PictureFile } from '../../briefings/pictures.ts'
import { isAmongIndicators, listBlock, textBlock } from '../blocks.ts'

/** A Word document as a post. */
export interface Article {
  title: string
  subtitle: string
  blocks: PostBlock[]
  pictures: PictureFile[]
  tlp: Tlp | null
  warnings: string[]
}

export function articleOf(document: WordDocument, order: DateOrder | null): Article {
  const warnings = new Set(document.warnings)
  const pieces = withoutContents(flatten(withoutTypewriterFont(document.body).map(asListing)), warnings)
  const texts = paragraphsIn([...document.body, ...document.notes.flat()]).map(({ runs }) => plainText(runs))
  const indicators = new Set(texts.flatMap(indicatorsIn))
  const setting: Setting = { order, today: null, warnings, body: bodyTextOf(pieces), indicators }

  const title = titleOf(pieces, setting)
  const subtitle = pieces.filter(isLine).find(({ role }) => role === 'subtitle')
  const blocks = bodyOf(
    pieces.filter((piece) => piece !== title && piece !== subtitle),
    setting,
  )
  const notes = notesSection(document.notes, setting).flatMap(({ groups }) => groups.flatMap(({ blocks }) => blocks))
  if (notes.length > 0) blocks.push({ type: 'heading', content: 'Notes' }, ...notes.map(asPostBlock))
  for (const block of marginsSection(document.margins, texts, setting)[0]?.groups[0]?.blocks ?? []) {
    if ('spans' in block) warnings.add(`“${plainText(block.spans)}” in the page header or footer was left out.`)
  }

  return {
    title: title ? plainText(headingAsTyped(title)) : '',
    subtitle: subtitle?.text ?? '',
    blocks,
    pictures: [...document.pictures].map(([name, content]) => ({ name, content })),
    // Whatever would keep it from being mailed as a briefing keeps it off the site.
    tlp: briefingOf(document, order).tlp,
    warnings: [...warnings],
  }
}

/** A paragraph that is all in a code font is code, whatever it says. */
function asListing(item: Content): Content {
  if (item.type !== 'paragraph' || item.list || item.outline || !plainText(item.runs).trim()) return item
  return item.runs.every(({ code, href }) => code && !href) ? { ...item, role: 'listing' } : item
}

/** The line in the Title style, or else a heading at the top that stands above all the others. */
function titleOf(pieces: Piece[], { body }: Setting): Line | undefined {
  const lines = pieces.filter(isLine).filter(({ text }) => !isOnlyMarking(text))
  const [first, ...others] = lines
  const styled = lines.find(({ role }) => role === 'title')
  if (styled || !first || !isHeading(first, body)) return styled
  const isBelow = (line: Line): boolean => compareRanks(rankOf(first, body), rankOf(line, body)) > 0
  // A title typed as a large line has no outline level, and yet a real heading may follow it.
  const leadsHeadings = !first.outline && others.some(({ outline }) => outline)
  return leadsHeadings || others.filter((line) => isHeading(line, body)).every(isBelow) ? first : undefined
}

function bodyOf(pieces: Piece[], setting: Setting): PostBlock[] {
  const isTitle = (line: Line): boolean => isHeading(line, setting.body) && (line.outline !== null || !line.list)
  const rank = (line: Line): Rank => rankOf(line, setting.body)
  const [top] = pieces
    .filter(isLine)
    .filter(isTitle)
    .map(rank)
    .sort((a, b) => compareRanks(b, a))

  const blocks: PostBlock[] = []
  let prose: Piece[] = []
  const endProse = (): void => {
    const place = { ...setting, isIndicatorList: isAmongIndicators(blocks) }
    blocks.push(...blocksOf(prose, place, () => false).map(asPostBlock))
    prose = []
  }
  for (const piece of pieces) {
    if (!isLine(piece) || !(piece.role === 'listing' || piece.role === 'quote' || isTitle(piece))) {
      prose.push(piece)
      continue
    }
    endProse()
    const last = blocks.at(-1)
    if (piece.role === 'quote') blocks.push(textBlock('quote', spansOf(piece.runs, setting)))
    else if (piece.role !== 'listing') {
      const type = top && compareRanks(top, rank(piece)) > 0 ? 'subheading' : 'heading'
      blocks.push(textBlock(type, spansOf(headingAsTyped(piece), setting)))
    } else if (last?.type === 'code') last.content += (piece.after === 'gap' ? '\n\n' : '\n') + piece.text
    else blocks.push({ type: 'code', content: piece.text })
  }
  endProse()
  return blocks
}

function asPostBlock(block: Block): PostBlock {
  if (block.type === 'list') return listBlock(block)
  return 'spans' in block ? textBlock(block.type, block.spans) : block
}
