import type { ReactElement } from 'react'
import { each } from '../../../../client/components/each.ts'
import { type Block, type List, type Picture, plainText, type Span } from '../../../../client/shared/briefing.ts'
import { directionOf } from '../../../../client/shared/direction.ts'
import { lightPalette as light } from '../../../../client/shared/theme.ts'
import { DataTable } from './data-table.tsx'
import { Spans } from './spans.tsx'
import { contentWidth, paragraph } from './styles.ts'

export type PictureUrl = (name: string) => string

export function Blocks({ blocks, pictureUrl }: { blocks: Block[]; pictureUrl: PictureUrl }): ReactElement {
  return each(blocks, (block) => {
    switch (block.type) {
      case 'paragraph':
        return <Paragraph spans={block.spans} />
      case 'subheading':
        return <Title level="h4" spans={block.spans} size={16} margin="20px 0 6px" />
      case 'list':
        return <Items list={block} />
      case 'table':
        return <DataTable table={block} />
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

interface TitleProps {
  level: 'h2' | 'h3' | 'h4'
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
  const Tag = list.ordered ? 'ol' : 'ul'
  const directions = list.items.map((item) => directionOf(plainText(item.spans)))
  const isMixed = new Set(directions).size > 1
  const indent = list.ordered && list.items.length > 9 ? 36 : 22
  // A marker hangs on the side where its item starts.
  const [right, left] = [directions.includes('rtl') ? indent : 0, directions.includes(undefined) ? indent : 0]
  return (
    <Tag
      start={list.start}
      dir={directions[0] ?? (nested ? 'ltr' : undefined)}
      style={{ margin: nested ? '6px 0 0' : paragraph.margin, padding: `0 ${right}px 0 ${left}px` }}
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
