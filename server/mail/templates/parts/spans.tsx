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
  let content = <Lines text={text} />
  if (code) content = <code style={{ fontFamily: mono, fontSize: '88%', whiteSpace: 'pre-wrap' }}>{content}</code>
  if (italic) content = <i>{content}</i>
  return bold ? <b>{content}</b> : content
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
