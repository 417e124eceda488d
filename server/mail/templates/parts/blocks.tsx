import type { ReactElement } from 'react'
import { each } from '../../../../client/components/each.ts'
import {
  type Block,
  isCodeBlock,
  type List,
  type Picture,
  plainText,
  type Span,
} from '../../../../client/shared/briefing.ts'
import { directionOf } from '../../../../client/shared/direction.ts'
import { lightPalette as light } from '../../../../client/shared/theme.ts'
import { DataTable } from './data-table.tsx'
import { Panel } from './elements.tsx'
import { Spans } from './spans.tsx'
import { contentWidth, mono, paragraph } from './styles.ts'
import { Tiles } from './tiles.tsx'

export type PictureUrl = (name: string) => string

export function Blocks({ blocks, pictureUrl }: { blocks: Block[]; pictureUrl: PictureUrl }): ReactElement {
  return each(blocks, (block) => {
    switch (block.type) {
      case 'paragraph':
        return isCodeBlock(block.spans) ? (
          <CodeBlock text={plainText(block.spans)} />
        ) : (
          <Paragraph spans={block.spans} />
        )
      case 'subheading':
        return (
          <Title
            level={block.isMinor ? 'h5' : 'h4'}
            spans={block.spans}
            size={block.isMinor ? 14 : 16}
            margin="20px 0 6px"
          />
        )
      case 'list':
        return <Items list={block} />
      case 'table':
        return block.isTiles ? <Tiles table={block} /> : <DataTable table={block} />
      case 'picture':
        return <Figure picture={block} url={pictureUrl(block.name)} />
    }
  })
}

export function Paragraph({ spans }: { spans: Span[] }): ReactElement {
  return (
    <p dir={directionOf(plainText(spans))} style={paragraph}>
      <Spans spans={spans} />
    </p>
  )
}

/** Outlook keeps spaces only in a `pre`. */
export function CodeBlock({ text }: { text: string }): ReactElement {
  return (
    <Panel>
      <pre dir="ltr" style={{ ...paragraph, font: `13px/20px ${mono}`, whiteSpace: 'pre-wrap', tabSize: 4 }}>
        {text}
      </pre>
    </Panel>
  )
}

interface TitleProps {
  level: 'h2' | 'h3' | 'h4' | 'h5'
  spans: Span[]
  size: number
  margin: string
}

export function Title({ level: Tag, spans, size, margin }: TitleProps): ReactElement {
  return (
    <Tag dir={directionOf(plainText(spans))} style={{ margin, fontSize: size, lineHeight: `${size + 7}px` }}>
      <Spans spans={spans} />
    </Tag>
  )
}

export function Items({ list, nested = false }: { list: List; nested?: boolean }): ReactElement {
  if (list.items.some(({ marker }) => marker)) return <MarkedItems list={list} nested={nested} />
  const Tag = list.ordered ? 'ol' : 'ul'
  const directions = list.items.map((item) => directionOf(plainText(item.spans)))
  const isMixed = new Set(directions).size > 1
  const indent = list.ordered && (list.start ?? 1) + list.items.length > 10 ? 36 : 22
  // A marker hangs on the side where its item starts, and in the margin, since Outlook ignores a list's padding.
  const [right, left] = [directions.includes('rtl') ? indent : 0, directions.includes(undefined) ? indent : 0]
  return (
    <Tag
      start={list.start}
      dir={directions[0] ?? (nested ? 'ltr' : undefined)}
      style={{ margin: `${nested ? 6 : 0}px ${right}px ${nested ? 0 : 16}px ${left}px`, padding: 0 }}
    >
      {each(list.items, (item, index) => (
        <li dir={isMixed ? (directions[index] ?? 'ltr') : undefined} style={{ marginBottom: 6 }}>
          <Spans spans={item.spans} />
          {item.sublist && <Items list={item.sublist} nested />}
        </li>
      ))}
    </Tag>
  )
}

/** No mail program can count "a)" or "2.1", and Outlook cannot hide a list's own bullets. So these are hanging paragraphs. */
function MarkedItems({ list: { items }, nested }: { list: List; nested: boolean }): ReactElement {
  const indent = Math.min(items.reduce((most, { marker = '' }) => Math.max(most, marker.length), 2) * 8 + 8, 72)
  return (
    <div data-text="list" style={{ margin: nested ? '6px 0 0' : paragraph.margin }}>
      {each(items, ({ marker, spans, sublist }) => {
        const direction = directionOf(plainText(spans))
        return (
          <div dir={direction} style={{ marginBottom: 6, [direction ? 'marginRight' : 'marginLeft']: indent }}>
            <div style={{ textIndent: -indent }}>
              <span style={{ display: 'inline-block', minWidth: indent, textIndent: 0 }}>{`${marker}\u00a0`}</span>
              <Spans spans={spans} />
            </div>
            {sublist && <Items list={sublist} nested />}
          </div>
        )
      })}
    </div>
  )
}

function Figure({ picture, url }: { picture: Picture; url: string }): ReactElement {
  // Outlook obeys only the attributes, so they hold the size that fits.
  const scale = Math.min(1, contentWidth / picture.width)
  // A transparent diagram was drawn for a white page, and would vanish in the dark theme.
  const paper = { background: light.surface, color: light.muted }
  return (
    <p style={paragraph}>
      <img
        src={url}
        alt={picture.alt}
        width={Math.round(picture.width * scale) || undefined}
        height={Math.round(picture.height * scale) || undefined}
        // Otherwise React adds a preload link.
        fetchPriority="low"
        style={{ display: 'block', maxWidth: '100%', height: 'auto', borderRadius: 6, ...paper }}
      />
    </p>
  )
}
