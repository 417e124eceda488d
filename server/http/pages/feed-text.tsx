import { renderToStaticMarkup } from 'react-dom/server'
import { Corrections } from '../../../client/pages/briefing/corrections.tsx'
import { PatchFirstBox } from '../../../client/pages/briefing/patch-first.tsx'
import { Sections } from '../../../client/pages/briefing/sections.tsx'
import type { FeedEntry } from '../../services/archive/feed.ts'

/** A briefing as its page shows it, in HTML that stands without the site's styles and address. */
export function feedTextOf(baseUrl: string, { corrections, patch_first, sections }: FeedEntry): string {
  const html = renderToStaticMarkup(
    <>
      <Corrections corrections={corrections} />
      <PatchFirstBox box={patch_first} />
      <Sections sections={sections} />
    </>,
  )
  // A pattern is enough, since React escapes every quotation mark in an author's text.
  return html.replace(/ (?:class|id|tabindex)="[^"]*"/g, '').replace(/ (src|href)="\/(?!\/)/g, ` $1="${baseUrl}/`)
}
