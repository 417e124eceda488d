import type { Span } from './briefing.ts'

interface Run {
  href: string | null
  spans: Span[]
}

/** A link whose style changes midway is still one link. */
export function runsByLink(spans: Span[]): Run[] {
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
