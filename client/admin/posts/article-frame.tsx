import { type ReactNode, useEffect, useState } from 'react'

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
    const before = partsOf(frame.body).map(({ outerHTML }) => outerHTML)
    frame.body.replaceChildren(article)
    if (before.length > 0) reveal(partsOf(article).find(({ outerHTML }, at) => outerHTML !== before[at]))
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

function partsOf(article: Element): Element[] {
  return [...article.querySelectorAll('h1, .prose > *')]
}

/** Brings what was just changed into view. `scrollIntoView` would move the editor's own page too. */
function reveal(part: Element | undefined): void {
  const view = part?.ownerDocument.defaultView
  if (!part || !view) return
  const { top, bottom } = part.getBoundingClientRect()
  // The frame's lower part may be below the fold.
  if (bottom < 0 || top > view.innerHeight / 2) view.scrollBy(0, top - view.innerHeight / 4)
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
