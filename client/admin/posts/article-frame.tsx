import { type ReactNode, useEffect, useState } from 'react'
import { replaceBody } from '../kit/live-frame.ts'

const emptyPage = '<!doctype html><html lang="en"><title>Article preview</title></html>'

/**
 * The article of a page that the server rendered. A frame gives it the site's styles and a width of its own. Only the
 * article is swapped as the author types, so that the frame keeps its place.
 */
export function ArticleFrame({ html }: { html: string }): ReactNode {
  const [frame, setFrame] = useState<Document | null>(null)
  useEffect(() => {
    if (!frame) return
    const page = new DOMParser().parseFromString(html, 'text/html')
    if (!frame.querySelector('link')) frame.head.append(...page.querySelectorAll('link[rel=stylesheet]'))
    const article = page.querySelector('article')
    if (!article) return
    // The site's fixed navigation bar is not there to make room for.
    article.style.paddingTop = '1.5rem'
    replaceBody(frame, [article], 'h1, .prose > *')
    frame.onclick = followLink
  }, [frame, html])

  return (
    <iframe
      title="Article preview"
      srcDoc={emptyPage}
      onLoad={({ currentTarget }) => setFrame(currentTarget.contentDocument)}
      className="min-h-0 w-full flex-1 scheme-dark"
    />
  )
}

/** The frame itself never navigates. */
function followLink(event: MouseEvent): void {
  // `instanceof` would fail, since the frame has classes of its own.
  const link = (event.target as Element).closest('a')
  if (!link) return
  event.preventDefault()
  if (link.getAttribute('href')?.startsWith('#'))
    link.ownerDocument.getElementById(link.hash.slice(1))?.scrollIntoView()
  else open(link.href, '_blank', 'noopener')
}
