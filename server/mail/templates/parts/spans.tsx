import type { ReactElement, ReactNode } from 'react'
import type { Span } from '../../../../client/shared/briefing.ts'
import { lightPalette as light } from '../../../../client/shared/theme.ts'
import { each } from './each.ts'
import { mono } from './styles.ts'

interface Run {
  href: string | null
  spans: Span[]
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

/** A link whose style changes midway is still one link. */
function runsByLink(spans: Span[]): Run[] {
  const runs: Run[] = []
  for (const span of spans) {
    const href = linkOf(span)
    const last = runs.at(-1)
    if (last?.href === href) last.spans.push(span)
    else runs.push({ href, spans: [span] })
  }
  return runs
}

/** Code is never linked, since it is often an attacker's address. */
function linkOf({ href, code }: Span): string | null {
  if (code || !href || !/^(https?:\/\/|mailto:)/i.test(href) || !URL.canParse(href)) return null
  // These would end the link early in the text part.
  return href.trim().replace(/[\s<>"]/g, encodeURIComponent)
}
