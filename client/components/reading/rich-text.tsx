import type { ReactNode } from 'react'
import { type Block, type List, type Picture, plainText, type Span, type Table } from '../../shared/briefing.ts'
import { directionOf } from '../../shared/direction.ts'
import { runsByLink } from '../../shared/link-runs.ts'
import { mailPaths } from '../../shared/paths.ts'
import { each } from '../each.ts'

const cveId = /^CVE-\d{4}-\d{4,7}$/i

/** Its styles come from a `.prose` around it. */
export function RichBlock({ block }: { block: Block }): ReactNode {
  switch (block.type) {
    case 'list':
      return <RichList list={block} />
    case 'table':
      return <RichTable table={block} />
    case 'picture':
      return <RichPicture picture={block} />
    default:
      return (
        <p dir={directionOf(plainText(block.spans))} className={block.type === 'subheading' ? 'lead-in' : undefined}>
          <Spans spans={block.spans} />
        </p>
      )
  }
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

function styled({ text, bold, italic, code }: Span): ReactNode {
  let content: ReactNode = code ? <code dir="ltr">{text}</code> : text
  if (italic) content = <em>{content}</em>
  return bold ? <strong>{content}</strong> : content
}

function RichList({ list: { ordered, start, items } }: { list: List }): ReactNode {
  const Tag = ordered ? 'ol' : 'ul'
  return (
    <Tag start={start}>
      {each(items, ({ spans, sublist }) => (
        <li dir={directionOf(plainText(spans))}>
          <Spans spans={spans} />
          {sublist && <RichList list={sublist} />}
        </li>
      ))}
    </Tag>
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
