import type { List, Span, Table } from '../../../../client/shared/briefing.ts'
import { mailPaths } from '../../../../client/shared/paths.ts'
import { type PostBlock, richList, richSpans } from '../../../../client/shared/post.ts'
import { escapeText, fenceFor, writeSpans } from './write-spans.ts'

/** Markdown that reads back as these blocks. */
export function writeMarkdown(blocks: PostBlock[]): string {
  // Two lists with the same marker and nothing between them would be read as one.
  const parts = blocks.map((block, at) =>
    block.type === 'list' && blocks[at - 1]?.type === 'list' ? `---\n\n${writeBlock(block)}` : writeBlock(block),
  )
  return `${parts.join('\n\n')}\n`
}

function writeBlock(block: PostBlock): string {
  switch (block.type) {
    case 'paragraph':
      return writeLines(richSpans(block), '')
    case 'heading':
    case 'subheading':
      return `${block.type === 'heading' ? '##' : '###'} ${writeLine(richSpans(block)).replace(/#$/, '\\#')}`
    case 'quote':
      return `> ${writeLines(richSpans(block), '> ')}`
    case 'list':
      return writeList(richList(block), '')
    case 'code': {
      const fence = fenceFor(block.content, 3)
      return `${fence}\n${block.content}\n${fence}`
    }
    case 'table':
      return writeTable(block)
    case 'picture':
      return `![${escapeText(block.alt.replace(/\s+/g, ' '))}](${mailPaths.picture(block.name)})`
  }
}

function writeLine(spans: Span[]): string {
  return writeSpans(spans).replaceAll('\n', '&#10;')
}

/** No line may start like a block of another kind. */
function writeLines(spans: Span[], indent: string): string {
  return writeSpans(spans)
    .replace(/^( *)([#>+=|:-])/gm, '$1\\$2')
    .replace(/^( *\d+)([.)])(?=\s|$)/gm, '$1\\$2')
    .replaceAll('\n', `\\\n${indent}`)
}

function writeList({ ordered, start = 1, items }: List, indent: string): string {
  const lines = items.map(({ spans, sublist, marker: own }, at) => {
    const marker = ordered ? `${start + at}. ` : '- '
    const inner = indent + ' '.repeat(marker.length)
    const number = own ? `{#${escapeText(own.replaceAll('}', ')'))}} ` : ''
    // Without a blank line, only a list that starts at 1 can follow the words of an item.
    const below = sublist ? `${sublist.start === undefined ? '\n' : '\n\n'}${writeList(sublist, inner)}` : ''
    return indent + marker + number + writeLines(spans, inner).replace(/^\{#/, '\\{#') + below
  })
  return lines.join('\n')
}

function writeTable({ header, rows }: Table): string {
  const columns = Array.from({ length: rows.reduce((most, row) => Math.max(most, row.length), header?.length ?? 1) })
  const line = (cell: (at: number) => string): string => `| ${columns.map((_, at) => cell(at)).join(' | ')} |`
  const row = (cells: Span[][]): string => line((at) => writeLine(cells[at] ?? []).replaceAll('|', '\\|'))
  return [row(header ?? []), line(() => '---'), ...rows.map(row)].join('\n')
}
