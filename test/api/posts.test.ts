import { imageMeta } from 'image-meta'
import { SaxesParser } from 'saxes'
import t from 'tap'
import { startSession } from '../../server/services/admins/sessions.ts'
import { adminApp, ann, createAdmin } from '../support/admin.ts'
import { campaignApi } from '../support/campaign-api.ts'
import { fields, png, richBody } from '../support/posts.ts'
import { wordFile } from '../support/word/file.ts'
import { title } from '../support/word/markup.ts'

function postCalls({ app, call }) {
  const api = async (method, path, payload = undefined, options = {}) => {
    const response = await call(method, `/api/admin/posts${path}`, payload, options)
    return { http: response.statusCode, ...response.json() }
  }
  return {
    api,
    visit: (url) => app.inject(url),
    create: (given, publish = true) => api('POST', '', { fields: fields(given), publish }),
    update: (post, changes, publish = true) =>
      api('PUT', `/${post.id}`, { fields: { ...post, ...changes }, publish, revision: post.revision }),
    upload(path, files) {
      const form = new FormData()
      for (const [name, content] of Object.entries(files)) form.append('file', new Blob([content]), name)
      return api('POST', path, form)
    },
  }
}

const listings = ['/blog', '/blog?topic=devsecops', '/sitemap.xml', '/feed.xml', '/api/pages/blog']
const own = ['/blog/token-theft', '/images/posts/token-theft.png', '/images/posts/token-theft.svg']

t.test('a draft is nowhere on the site, and a published post is everywhere at once', async (t) => {
  const { api, create, update, visit } = postCalls(await adminApp(t))
  async function isShown(t, shown) {
    for (const url of listings) t.equal((await visit(url)).body.includes('token-theft'), shown, url)
    for (const url of own) t.equal((await visit(url)).statusCode, shown ? 200 : 404, url)
    t.equal((await visit('/api/pages/blog/token-theft')).json() !== null, shown)
  }

  const { post: draft } = await create({ topics: ['devsecops'] }, false)
  t.match(draft, { slug: 'token-theft', status: 'draft', date: /^$/, updated_by: 'ann' })
  await isShown(t, false)
  t.equal((await visit(`/api/admin/posts/${draft.id}`)).statusCode, 401)
  t.match(await api('POST', '/preview', { fields: draft, id: draft.id }), {
    html: /<h1[^>]*>Token Theft/,
    faults: { length: 0 },
  })

  const { post } = await update(draft, {})
  t.match(post, { status: 'published', date: /^\d{4}-/ })
  await isShown(t, true)
  const image = (await visit(own[1])).rawPayload
  t.match(imageMeta(image), { type: 'png', width: 1200, height: 630 })
  await update(post, { title: 'Кража токенов 🔑' })
  t.notSame((await visit(own[1])).rawPayload, image)

  await update((await api('GET', `/${post.id}`)).post, { title: 'a ]]> b ]]> <c>', category: '<&>' })
  const feed = (await visit('/feed.xml')).body
  t.doesNotThrow(() => new SaxesParser().write(feed).close(), 'the feed is well formed, whatever was typed')

  t.match(await api('DELETE', `/${post.id}`), { http: 409 })
  await api('POST', `/${post.id}/unpublish`)
  await isShown(t, false)
  await api('DELETE', `/${post.id}`)
  t.match(await api('GET', `/${post.id}`), { http: 404 })
})

t.test('every slug that was public leads straight to the current one', async (t) => {
  const { api, create, update, visit } = postCalls(await adminApp(t))
  let { post } = await create({ slug: 'private' }, false)
  for (const slug of ['one', 'two', 'three']) ({ post } = await update(post, { slug }))
  t.match(await visit('/blog/ONE/?utm_source=x'), {
    statusCode: 301,
    headers: { location: '/blog/three?utm_source=x' },
  })
  t.equal((await visit('/blog/private')).statusCode, 404)
  t.match(await create({ slug: 'two' }), {
    http: 409,
    field: 'slug',
    error: /taken by a redirect to the post “Token Theft”/,
  })

  await update(post, { slug: 'one' })
  t.equal((await visit('/blog/one')).statusCode, 200)
  t.equal((await visit('/blog/three')).headers.location, '/blog/one')
  await api('POST', `/${post.id}/unpublish`)
  t.equal((await visit('/blog/three')).statusCode, 404)
})

t.test('a built-in post can be edited, and any published post featured', async (t) => {
  const { api, create, update, visit } = postCalls(await adminApp(t))
  const featured = async () => (await visit('/api/pages/blog')).json().featured.id
  const { post: builtIn } = await api('GET', '/5')
  await update(builtIn, { slug: 'trends', body: `${builtIn.body}\nAn afterword.` })
  t.match((await visit('/blog/trends')).body, 'An afterword.')
  t.equal((await visit(`/blog/${builtIn.slug}`)).statusCode, 301)

  const { post: draft } = await create({}, false)
  t.match(await api('POST', `/${draft.id}/feature`), { http: 409 })
  t.equal(await featured(), '4')
  for (const id of ['6', '5']) await api('POST', `/${id}/feature`)
  t.equal(await featured(), '5')
  await api('POST', '/5/unpublish')
  t.equal(await featured(), '4')
})

t.test('a refusal names its cause and its field, and saves nothing', async (t) => {
  const { api, create, upload } = postCalls(await adminApp(t))
  const refusals = [
    [{ title: ' ' }, 400, 'title', /no title/],
    [{ title: 'x'.repeat(201) }, 400, 'title', /limit of 200/],
    [{ slug: 'a b/c' }, 400, 'slug', /"a b\/c" cannot be a slug/],
    [{ title: '?!' }, 400, 'slug', /No slug can be made/],
    [{ slug: ' Proactive-Security-Trends' }, 409, 'slug', /is taken by the post/],
    [{ date: '2026-02-30' }, 400, 'date', /not a date/],
    [{ body: '' }, 400, 'body', /no text/],
    [{ body: 'x'.repeat(200_001) }, 413, 'body', /200,000/],
    [{ body: '>'.repeat(20_000) }, 400, 'body', /too many nested/],
  ]
  for (const [given, http, field, error] of refusals) t.match(await create(given), { http, field, error })
  t.equal((await api('GET', '')).posts.length, 6)
  t.match(await upload('/pictures', { 'a.png': 'MZ' }), { http: 422, error: /a\.png is not a real PNG, JPEG or WebP/ })
  t.match(await api('POST', '/import', {}), { http: 400, error: /Choose one/ })
  t.match(await upload('/import', { 'a.docx': wordFile(['Text.'], { header: ['TLP:RED'] }) }), {
    http: 409,
    held: ['tlp'],
  })
})

t.test('a file is read into fields, with its pictures stored', async (t) => {
  const { upload, visit } = postCalls(await adminApp(t))
  const { fields } = await upload('/import', { 'the map.png': png(), 'a.md': '# Hi\n\n![Map](img/the%20map.png)' })
  t.equal(fields.title, 'Hi')
  t.same((await visit(/\((.+)\)/.exec(fields.body)[1])).rawPayload, png())
  t.match(await upload('/import', { 'a.docx': wordFile([title('Hi'), 'Text.']) }), {
    fields: { title: 'Hi', body: 'Text.' },
  })
})

t.test('the second of two editors is told, and overwrites nothing', async (t) => {
  const office = await adminApp(t)
  const { api, update } = postCalls(office)
  const bob = await createAdmin(office.context, 'test', { ...ann, username: 'bob', email: 'bob@example.com' })
  const token = await startSession(office.context, bob.id, { ipAddress: '127.0.0.1', userAgent: 'test' })
  const asBob = (method, path, payload = undefined) =>
    api(method, path, payload, { cookies: { cipher_session: token } })

  const { post } = await api('GET', '/4')
  t.same((await api('POST', '/4/editing')).editors, [])
  t.same((await asBob('POST', '/4/editing')).editors, ['ann'])
  await update(post, { title: 'By Ann' })
  const late = await asBob('PUT', '/4', {
    fields: { ...post, title: 'By Bob' },
    publish: true,
    revision: post.revision,
  })
  t.match(late, { http: 409, error: /^ann changed this post/ })
  t.equal((await api('GET', '/4')).post.title, 'By Ann')
  office.context.clock.advance(60_000)
  t.match(await asBob('POST', '/4/editing'), { editors: { length: 0 }, revision: 2, updated_by: 'ann' })
})

t.test('a rich post keeps its links, code, table and picture on its page and in its mail', async (t) => {
  const world = await campaignApi(t, { subscribers: 1, env: { CIPHER_TRACKING: 'false' } })
  const { create, update, upload, visit } = postCalls(world)
  const { path } = await upload('/pictures', { 'map.png': png() })
  const { post } = await create({ body: richBody(path) }, false)
  const { baseUrl } = world.context.config

  const bySlug = { blog_data: { slug: post.slug } }
  t.match(await world.post('/api/blog/send-test', { ...bySlug, test_emails: ['me@example.com'] }), { success: true })
  t.match(await world.post('/api/blog/send-campaign', { ...bySlug, target_lists: ['general'] }), {
    http: 409,
    error: /is a draft/,
  })

  await update(post, {})
  const blog_data = (await visit('/api/pages/blog/token-theft')).json()
  const { campaign_id } = await world.post('/api/blog/send-campaign', { blog_data, target_lists: ['general'] })
  await world.finished(campaign_id)
  const reader = world.relay.recipients().find((address) => address !== 'me@example.com')
  const [test, mail] = await Promise.all(['me@example.com', reader].map((to) => world.relay.mailTo(to)))
  for (const html of [(await visit('/blog/token-theft')).body, test.html, mail.html]) {
    const marks = [
      'href="https://example.com/a?x=1&amp;y=2"',
      `href="${baseUrl}/services"`,
      `${path}" alt="The attack path"`,
    ]
    for (const mark of [...marks, '&lt;script&gt;alert(1)', 'start="2"', '>Indicator<', '  | sort'])
      t.ok(html.includes(mark), mark)
    t.notMatch(html, /<script>alert|href="hxxp/)
  }
  t.match(mail.text, 'grep -r "token" /etc\n  | sort')

  const content = [
    { ...blog_data.content[0], content: 'Changed by hand.' },
    { type: 'paragraph', content: 'x', spans: [{ text: 'x', href: 'javascript:go' }] },
  ]
  const { html_content } = await world.post('/api/blog/preview-email', {
    blog_data: { ...blog_data, excerpt: '', content },
  })
  t.match(html_content, 'Changed by hand.')
  t.notMatch(html_content, /the advisory|javascript:/)
})

t.test('a save that is sent again, after its answer was lost, is no conflict', async (t) => {
  const { call } = await adminApp(t)
  const create = (publish, given = {}) => call('POST', '/api/admin/posts', { fields: fields(given), publish })
  const { post } = (await create(true)).json()
  t.same((await create(true)).json().post, post)
  const edited = await create(true, { body: 'Other words.' })
  t.match([edited.statusCode, edited.json().error], [409, /^You have already published “Token Theft”/])
  t.equal((await create(false)).statusCode, 409, 'and never takes the post down')

  const draft = (await create(false, { title: 'Second' })).json().post
  const publish = () => call('PUT', `/api/admin/posts/${draft.id}`, { fields: draft, publish: true, revision: 1 })
  t.same((await publish()).json().post, (await publish()).json().post)
})

t.test('a draft’s slug follows its title until it is first published', async (t) => {
  const { call } = await adminApp(t)
  let { post } = (
    await call('POST', '/api/admin/posts', { fields: fields({ title: 'Acme breach' }), publish: false })
  ).json()
  async function save(changes, publish) {
    const saving = { fields: { ...post, ...changes }, publish, revision: post.revision }
    post = (await call('PUT', `/api/admin/posts/${post.id}`, saving)).json().post
    return post.slug
  }
  t.equal(await save({ title: 'A breach' }, false), 'a-breach')
  t.equal(await save({ title: 'Lessons' }, true), 'lessons')
  t.equal((await call('GET', '/blog/acme-breach')).statusCode, 404)
  t.equal(await save({ title: 'More lessons' }, false), 'lessons')
  t.equal(await save({ title: 'Lessons' }, false), 'lessons')
  t.equal(await save({ title: 'Last lessons' }, false), 'lessons', 'a slug that has been public stays')
})
