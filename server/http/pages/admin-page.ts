import { firstTabPath, setupPath, tabNames } from '../../../client/shared/admin/pages.ts'
import { palette } from '../../../client/shared/theme.ts'
import type { Context } from '../../context.ts'
import type { App } from '../routes.ts'
import { contentSecurityPolicy, personalPageHeaders } from '../security-headers.ts'
import type { AssetTags } from './manifest.ts'
import { queryOf } from './redirects.ts'

/** The page is the same for everyone and holds no data, so it is public. The calls that it makes are not. */
export function serveAdminPage(app: App, { config }: Context, assetTags: AssetTags): void {
  // A mail preview is a srcdoc frame, which inherits this policy, and mail has style elements and absolute URLs.
  const policy = contentSecurityPolicy({
    'style-src': "'self' 'unsafe-inline'",
    'img-src': `'self' data: ${config.baseUrl}`,
  })
  const headers = { ...personalPageHeaders, 'content-security-policy': policy }

  for (const slash of ['', '/']) {
    app.get(`/admin${slash}`, (request, reply) => reply.headers(headers).redirect(firstTabPath + queryOf(request)))
    for (const path of [setupPath, ...tabNames.map((name) => `/admin/${name}`)]) {
      app.get(path + slash, (_request, reply) =>
        reply.headers(headers).type('text/html; charset=utf-8').send(adminDocument(assetTags)),
      )
    }
  }
}

function adminDocument(assetTags: AssetTags): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<meta name="color-scheme" content="dark">
<meta name="theme-color" content="${palette.ink}">
<link rel="icon" href="/favicon.svg" type="image/svg+xml">
${assetTags('client/admin/entry.tsx')}
</head>
<body><noscript>The back office needs JavaScript.</noscript></body>
</html>`
}
