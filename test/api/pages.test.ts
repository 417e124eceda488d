import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { brotliDecompressSync, gunzipSync } from 'node:zlib'
import t from 'tap'
import { day, second } from '../../client/shared/durations.ts'
import { createPageCache } from '../../server/http/pages/page-cache.ts'
import { prepareCacheable, prepareUncached } from '../../server/http/pages/prepared-response.ts'
import { testApp, testContext } from '../support/context.ts'
import { temporaryFolder } from '../support/folders.ts'
import { articlePaths, publicPaths } from '../support/site.ts'

const baseUrl = 'https://cipher.example'
const { app, context } = await testApp(t, {
  env: { CIPHER_BASE_URL: baseUrl, CIPHER_SALES_EMAIL: 'sales@cipher.example' },
})

const htmlOf = async (url, from = app) => (await from.inject(url)).body
const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1])
const meta = (html, name) => all(html, new RegExp(`<meta (?:name|property)="${name}" content="([^"]*)"`, 'g'))[0]
const canonicalOf = (html) => all(html, /<link rel="canonical" href="([^"]*)"/g)[0]
const schemasOf = (html) => all(html, /<script type="application\/ld\+json">(.*?)<\/script>/g).map((s) => JSON.parse(s))

t.test('every public page describes itself in the HTML', async (t) => {
  const [titles, descriptions] = [new Set(), new Set()]
  for (const path of publicPaths) {
    const { statusCode, body } = await app.inject(path)
    const head = body.split('</head>')[0]
    t.equal(statusCode, 200, path)
    t.equal(all(body, /<(h1)[ >]/g).length, 1)
    t.equal(canonicalOf(head), baseUrl + path)
    t.equal(meta(head, 'og:url'), baseUrl + path)
    t.equal(meta(head, 'og:type'), articlePaths.includes(path) ? 'article' : 'website')
    t.equal(meta(head, 'twitter:card'), 'summary_large_image')
    t.equal(meta(head, 'twitter:image'), meta(head, 'og:image'))
    t.equal(meta(head, 'robots'), 'index, follow')
    titles.add(all(head, /<title>(.+?)<\/title>/g)[0])
    descriptions.add(meta(head, 'description'))
  }
  t.same([titles.size, descriptions.size], [publicPaths.length, publicPaths.length])
  t.equal(meta(await htmlOf('/'), 'keywords').split(', ').length, 17)
})

t.test('the canonical URL ignores a trailing slash, the query, the case of a slug and the Host header', async (t) => {
  const [article] = articlePaths
  t.equal(canonicalOf(await htmlOf('/about/?utm_source=x')), `${baseUrl}/about`)
  t.equal(canonicalOf(await htmlOf(`/blog/%20${article.slice(6).toUpperCase()}%20`)), baseUrl + article)
  t.notMatch(await htmlOf({ url: '/careers/', headers: { host: 'other.example' } }), 'other.example')
})

t.test('the site and each post have a share image of their own, 1200 by 630', async (t) => {
  const images = new Set()
  for (const path of ['/', ...articlePaths]) {
    const { headers, rawPayload } = await app.inject(meta(await htmlOf(path), 'og:image').slice(baseUrl.length))
    t.same(
      [headers['content-type'], rawPayload.readUInt32BE(16), rawPayload.readUInt32BE(20)],
      ['image/png', 1200, 630],
    )
    images.add(rawPayload.toString('base64'))
  }
  t.equal(images.size, articlePaths.length + 1)
  t.equal((await app.inject('/images/posts/nothing.svg')).statusCode, 404)
})

t.test('structured data', async (t) => {
  const typesOn = async (path) => [...new Set(schemasOf(await htmlOf(path)).map((schema) => schema['@type']))]
  t.same(await typesOn('/'), ['Organization', 'WebSite', 'Service', 'FAQPage'])
  t.same(await typesOn(articlePaths[0]), ['BlogPosting', 'BreadcrumbList'])
  const [service, { itemListElement }] = schemasOf(await htmlOf('/services/devsecops'))
  t.same(
    itemListElement.map(({ item }) => item.slice(baseUrl.length)),
    ['/', '/services', '/services/devsecops'],
  )
  t.equal(service.offers, undefined, 'an expired offer is left out')
})

t.test('redirects keep the query', async (t) => {
  const query = '?email=a+news%40example.com&utm_source=x'
  for (const [from, to] of [
    ['/contact-us', '/contactus'],
    ['/contact-us/', '/contactus'],
    ['/admin', '/admin/submissions'],
    ['/preferences', '/subscription-management'],
    ['/unsubscribe', '/subscription-management'],
    ['/newsletter/confirm', '/subscription-management'],
    ['/unsubscribe/abc', '/subscription-management/abc'],
    ['/unsubscribe/a%2Fb%0D%0A', '/subscription-management/a%2Fb%0D%0A'],
  ]) {
    const { statusCode, headers } = await app.inject(from + query)
    t.same([statusCode, headers.location], [to === '/contactus' ? 301 : 302, to + query], from)
  }
})

t.test('what does not exist is a real 404, and is not indexed or kept', async (t) => {
  const posts = ['nothing', 'a.b', 'a'.repeat(101), 'a'.repeat(2000), '%3Cscript%3E'].map((slug) => `/blog/${slug}`)
  for (const path of ['/nothing', '/services/nothing', '/About', '/assets/gone.js', '/.vite/manifest.json', ...posts]) {
    const { statusCode, headers, body } = await app.inject(path)
    t.same([statusCode, headers['cache-control'], meta(body, 'robots')], [404, 'no-store', 'noindex'], path)
    t.match(body, posts.includes(path) ? 'Post not found' : 'Oops! Page not found')
  }
})

t.test('personal pages are not stored, indexed or named in a Referer', async (t) => {
  const paths = [
    '/subscription-management',
    '/subscription-management/abc',
    '/newsletter/confirm/abc',
    '/unsubscribe/a',
  ]
  for (const path of paths) {
    const { headers, body } = await app.inject(path)
    t.has(headers, { 'cache-control': 'no-store', 'referrer-policy': 'no-referrer', 'x-robots-tag': 'noindex' }, path)
    t.same([headers.etag, canonicalOf(body)], [undefined, undefined])
  }
})

t.test('the files for crawlers, feed readers and researchers', async (t) => {
  const urlsOf = (paths) => paths.map((path) => baseUrl + path).sort()
  t.same(all(await htmlOf('/sitemap.xml'), /<loc>(.*?)<\/loc>/g).sort(), urlsOf(publicPaths))
  t.same(all(await htmlOf('/feed.xml'), /<item>.*?<link>(.*?)<\/link>/gs).sort(), urlsOf(articlePaths))
  t.match(await htmlOf('/robots.txt'), `Disallow: /admin\nDisallow: /api/\n\nSitemap: ${baseUrl}/sitemap.xml\n`)

  const securityTxt = await htmlOf('/.well-known/security.txt')
  const [expires, ...others] = all(securityTxt, /^Expires: (.*)$/gm)
  t.match(securityTxt, /^Contact: mailto:sales@cipher.example$/m)
  t.ok(Date.parse(expires) > Date.now() && Date.parse(expires) < Date.now() + 365 * day)
  t.same(others, [])
})

t.test('a page is compressed as the browser asks, and revalidated by its ETag', async (t) => {
  const get = (headers) => app.inject({ url: '/', headers })
  const plain = await get({})
  t.equal(String(brotliDecompressSync((await get({ 'accept-encoding': 'gzip, br' })).rawPayload)), plain.body)
  t.equal(String(gunzipSync((await get({ 'accept-encoding': 'gzip, br;q=0' })).rawPayload)), plain.body)
  t.has(plain.headers, { vary: 'accept-encoding', 'cache-control': 'no-cache' })
  t.has(await get({ 'if-none-match': plain.headers.etag }), { statusCode: 304, body: '' })
  t.equal((await get({ 'if-none-match': 'W/"other"' })).statusCode, 200)
})

t.test('a kept page is answered just as it was when it was made', async (t) => {
  const { app, context } = await testApp(t, { env: { CIPHER_BASE_URL: baseUrl } })
  const now = context.clock.now()
  context.clock.now = () => now
  const get = async () => {
    const { headers, rawPayload } = await app.inject({ url: '/about', headers: { 'accept-encoding': 'br' } })
    return { ...headers, 'content-length': String(headers['content-length']), date: '', rawPayload }
  }
  t.strictSame(await get(), await get())
})

t.test('visitors who arrive together share a page only if it is kept', async (t) => {
  const cache = createPageCache(await testContext(t))
  const crowd = (key, pack) => Promise.all(['ann', 'bob'].map((name) => cache(key, async () => pack(name))))
  const names = (pages) => pages.map(({ plain }) => String(plain))
  t.same(names(await crowd('/public', (name) => prepareCacheable('text/plain', name))), ['ann', 'ann'])
  t.same(names(await crowd('/personal', (name) => prepareUncached(200, {}, name))), ['ann', 'bob'])
})

t.test('hashed assets are precompressed and immutable, and the home page needs at most 125 KB of script', async (t) => {
  let scriptBytes = 0
  for (const url of all(await htmlOf('/'), /"(\/assets\/[^"]+\.(?:js|css))"/g)) {
    const { headers, rawPayload } = await app.inject({ url, headers: { 'accept-encoding': 'gzip' } })
    t.has(headers, { 'content-encoding': 'gzip', 'cache-control': 'public, max-age=31536000, immutable' }, url)
    if (url.endsWith('.js')) scriptBytes += rawPayload.length
  }
  t.ok(scriptBytes > 0 && scriptBytes <= 125_000, `${scriptBytes} bytes`)
})

t.test('each file of the build is served whole, with its type, and not again once it is held', async (t) => {
  const { clientDir } = context.installation
  const paths = readdirSync(clientDir, { recursive: true }).filter((path) => /\w\.(?!br$|gz$|json$)\w+$/.test(path))
  const wrong = []
  for (const path of paths) {
    const { headers, rawPayload } = await app.inject(`/${path}`)
    const again = await app.inject({ url: `/${path}`, headers: { 'if-none-match': headers.etag } })
    const isWhole = rawPayload.equals(readFileSync(join(clientDir, path)))
    if (!isWhole || again.statusCode !== 304 || !/^(text|image|font)\//.test(headers['content-type'])) wrong.push(path)
  }
  t.ok(paths.includes('favicon.svg'))
  t.same(wrong, [])
})

t.test('the page cache', async (t) => {
  const dataDir = temporaryFolder()
  const { app, context } = await testApp(t, { dataDir })

  t.test('ignores tracking parameters, but not the blog topic', async (t) => {
    t.notMatch(await htmlOf('/blog?utm_source=first-visitor', app), 'first-visitor')
    t.equal(await htmlOf('/blog?topic=nothing', app), await htmlOf('/blog', app))
    t.match(await htmlOf('/blog?gclid=1&topic=devsecops', app), 'DevSecOps articles')
    t.match(await htmlOf('/blog', app), 'All articles')
  })

  t.test('shows within a second what another process changed, as text', async (t) => {
    const title = '$& </script><b>New</b>'
    await htmlOf(articlePaths[0], app)
    const other = await testContext(t, { dataDir })
    await other.db.updateTable('posts').set({ title }).execute()
    context.clock.advance(second)
    const html = await htmlOf(articlePaths[0], app)
    t.match(html, '$&amp; &lt;/script&gt;&lt;b&gt;New&lt;/b&gt;</h1>')
    t.notMatch(html, '<b>New')
    t.equal(schemasOf(html)[0].headline, title)
  })

  t.test('turns over with the calendar', async (t) => {
    const yearShown = async () => Number(all(await htmlOf('/about', app), /© (\d{4})/g)[0])
    const before = await yearShown()
    context.clock.advance(366 * day)
    t.ok((await yearShown()) > before)
  })
})
