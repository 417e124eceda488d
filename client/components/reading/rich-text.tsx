import type { ReactNode } from 'react'
import {
  type Block,
  isBadge,
  isCodeBlock,
  type List,
  type Picture,
  plainText,
  type Span,
  type Table,
  tilesOf,
} from '../../shared/briefing.ts'
import { directionOf } from '../../shared/direction.ts'
import { runsByLink } from '../../shared/link-runs.ts'
import { mailPaths } from '../../shared/paths.ts'
import { each } from '../each.ts'

const cveId = /^CVE-\d{4}-\d{4,7}$/i

/** Its styles come from a `.prose` around it. `headingLevel` is that of a subheading here. */
export function RichBlock({ block, headingLevel = 3 }: { block: Block; headingLevel?: 3 | 4 }): ReactNode {
  if (block.type === 'list') return <RichList list={block} />
  if (block.type === 'table') return block.isTiles ? <Tiles table={block} /> : <RichTable table={block} />
  if (block.type === 'picture') return <RichPicture picture={block} />
  if (block.type === 'paragraph' && isCodeBlock(block.spans)) return <CodeBlock text={plainText(block.spans)} />
  const Tag = block.type === 'paragraph' ? 'p' : headingLevel === 3 ? 'h3' : block.isMinor ? 'h5' : 'h4'
  return (
    <Tag dir={directionOf(plainText(block.spans))} className={Tag === 'p' ? undefined : 'lead-in'}>
      <Spans spans={block.spans} />
    </Tag>
  )
}

export function CodeBlock({ text }: { text: string }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long line scrolls, and the keyboard must reach it
    <pre tabIndex={0} className="overflow-x-auto rounded-lg border bg-surface px-5 py-4 text-sm leading-relaxed">
      <code className="bg-transparent p-0 text-[1em] whitespace-pre">{text}</code>
    </pre>
  )
}

export function Spans({ spans }: { spans: Span[] }): ReactNode {
  return each(runsByLink(spans), ({ href, spans }) =>
    href ? (
      <a href={href} className={cveId.test(plainText(spans)) ? 'link whitespace-nowrap' : 'link'} rel="noopener">
        {each(spans, styled)}
      </a>
    ) : (
      each(spans, styled)
    ),
  )
}

function styled(span: Span): ReactNode {
  const { text, bold, italic, code, tone } = span
  let content: ReactNode = code ? <code dir="ltr">{text}</code> : text
  if (italic) content = <em>{content}</em>
  if (bold) content = <strong>{content}</strong>
  return tone ? (
    <span data-tone={tone} className={isBadge(span) ? 'rating' : undefined}>
      {content}
    </span>
  ) : (
    content
  )
}

function RichList({ list: { ordered, start, items } }: { list: List }): ReactNode {
  const Tag = ordered ? 'ol' : 'ul'
  return (
    <Tag start={start} className={items.some(({ marker }) => marker) ? 'own-numbers' : undefined}>
      {each(items, ({ spans, marker, sublist }) => {
        const content = (
          <>
            <Spans spans={spans} />
            {sublist && <RichList list={sublist} />}
          </>
        )
        return (
          <li dir={directionOf(plainText(spans))}>
            {marker && <span>{`${marker} `}</span>}
            {marker ? <div>{content}</div> : content}
          </li>
        )
      })}
    </Tag>
  )
}

function Tiles({ table }: { table: Table }): ReactNode {
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(8rem,1fr))] gap-3">
      {each(tilesOf(table), ({ figure, label }) => (
        <p className="rounded-lg border bg-surface p-4 text-center text-sm">
          <span className="mb-1 block text-3xl font-semibold text-text">
            <Spans spans={figure} />
          </span>{' '}
          <Spans spans={label} />
        </p>
      ))}
    </div>
  )
}

function RichTable({ table: { header, rows } }: { table: Table }): ReactNode {
  const row = (Cell: 'th' | 'td', cells: Span[][]): ReactNode => (
    <tr>
      {each(cells, (spans) => (
        <Cell>
          <Spans spans={spans} />
        </Cell>
      ))}
    </tr>
  )
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, and the keyboard must reach it
    <div className="table-frame" tabIndex={0}>
      <table>
        {header && <thead>{row('th', header)}</thead>}
        <tbody>{each(rows, (cells) => row('td', cells))}</tbody>
      </table>
    </div>
  )
}

function RichPicture({ picture: { name, alt, width, height } }: { picture: Picture }): ReactNode {
  return <img src={mailPaths.picture(name)} alt={alt} width={width} height={height} loading="lazy" />
}
