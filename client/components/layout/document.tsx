import type { ReactNode } from 'react'
import { company } from '../../content/company.ts'
import { SiteContext } from '../../hooks/use-site.ts'
import type { SiteFacts } from '../../shared/page-data.ts'
import { palette } from '../../shared/theme.ts'

export function Document({ facts, children }: { facts: SiteFacts; children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content={palette.ink} />
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        <link rel="apple-touch-icon" href="/apple-touch-icon.png" />
        <link rel="alternate" href="/feed.xml" type="application/rss+xml" title={`${company.name} blog`} />
      </head>
      <body>
        <SiteContext value={facts}>{children}</SiteContext>
      </body>
    </html>
  )
}
