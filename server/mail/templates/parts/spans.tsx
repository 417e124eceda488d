import type { CSSProperties, ReactElement, ReactNode } from 'react'
import { each } from '../../../../client/components/each.ts'
import { isBadge, type Span, type Tone } from '../../../../client/shared/briefing.ts'
import { runsByLink } from '../../../../client/shared/link-runs.ts'
import { lightPalette as light } from '../../../../client/shared/theme.ts'
import { mono } from './styles.ts'

/** Each differs in its shape too, for readers who cannot tell the colours apart. */
const badges: Record<Tone, CSSProperties> = {
  red: { background: '#b3261e', color: '#ffffff', border: '1px solid #b3261e', fontWeight: 700 },
  amber: { background: '#fff1dc', color: '#7a3e00', border: '2px solid #b45f06' },
  yellow: { background: '#fffbdd', color: '#5f5000', border: '1px dashed #8a7400' },
  green: { background: '#e3f5e8', color: '#14592a' },
}
const warnings: Record<Tone, CSSProperties> = {
  red: { color: '#b3261e', fontWeight: 700 },
  amber: { color: '#8a4600', textDecoration: 'underline dotted' },
  yellow: { color: '#6b5a00', textDecoration: 'underline dashed' },
  green: { color: '#1a6b34' },
}

export function Spans({ spans }: { spans: Span[] }): ReactElement {
  return each(runsByLink(spans), (run) => {
    const content = each(run.spans, styled)
    return run.href ? (
      <a href={run.href} style={{ color: light.accent }}>
        {content}
      </a>
    ) : (
      content
    )
  })
}

export function Lines({ text }: { text: string }): ReactElement {
  return each(text.split(/\r\n|\r|\n/), (line, index) => (
    <>
      {index > 0 && <br />}
      {line}
    </>
  ))
}

function styled(span: Span): ReactNode {
  const { text, bold, italic, code, tone } = span
  let content = code ? <Code text={text} /> : <Lines text={text} />
  if (italic) content = <i>{content}</i>
  if (bold) content = <b>{content}</b>
  if (!tone) return content
  if (isBadge(span)) return <span style={{ padding: '0 4px', borderRadius: 4, ...badges[tone] }}>{content}</span>
  return (
    <span className={tone} style={warnings[tone]}>
      {content}
    </span>
  )
}

/** Always left to right, or the parts of an address would swap places in Arabic text. A SHA-256 fits on one line. */
function Code({ text }: { text: string }): ReactElement {
  const whiteSpace = /\s\s|\t|^ /.test(text) ? 'pre-wrap' : undefined
  return (
    <code dir="ltr" style={{ font: `13px ${mono}`, whiteSpace }}>
      <Lines text={text} />
    </code>
  )
}
