import type { ReactElement, ReactNode } from 'react'
import { each } from '../../../../client/components/each.ts'
import type { Span } from '../../../../client/shared/briefing.ts'
import { runsByLink } from '../../../../client/shared/link-runs.ts'
import { lightPalette as light } from '../../../../client/shared/theme.ts'
import { mono } from './styles.ts'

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

function styled({ text, bold, italic, code }: Span): ReactNode {
  let content = code ? <Code text={text} /> : <Lines text={text} />
  if (italic) content = <i>{content}</i>
  return bold ? <b>{content}</b> : content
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
