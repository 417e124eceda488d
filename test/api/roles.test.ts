import t from 'tap'
import { removeAdmin } from '../../server/services/admins/manage.ts'
import { raiseAlert } from '../../server/services/alerts.ts'
import { adminApp, ann } from '../support/admin.ts'
import { campaignApi } from '../support/campaign-api.ts'
import { type Api, apiWith, asColleague, asToken } from '../support/roles.ts'
import { wordFile } from '../support/word/file.ts'
import { h1, h2, p, title } from '../support/word/markup.ts'

const proof = { current_password: ann.password }
const story = 'A gateway flaw is being exploited against several of our clients this week.'
const secret = 'Northwind was breached on Monday.'

function briefingFile(marking: string): Buffer {
  const lines = [h1('Note'), p(secret), h1('Headlines'), h2('Gateway'), p(story)]
  return wordFile([title('Daily briefing, 14 December 2026'), ...lines], { header: [marking] })
}

async function upload(api: Api, file: Buffer): ReturnType<Api> {
  const form = new FormData()
  form.set('file', new Blob([file]), 'briefing.docx')
  const { data } = await api('POST', '/api/cti/upload', form)
  return (await api('POST', '/api/cti/drafts', { upload_id: data.upload_id })).draft
}

async function draftIds(api: Api): Promise<number[]> {
  return (await api('GET', '/api/cti/drafts')).drafts.map(({ id }: { id: number }) => id).sort()
}

t.test('a change of role holds in an open session, and the last admin stays', async (t) => {
  const world = await adminApp(t)
  const asAnn = apiWith(world.app, { cookie: world.cookie })
  const bob = await asColleague(world, 'bob', 'sales')
  const give = (name: string, role: string, more = proof): ReturnType<Api> =>
    asAnn('POST', `/api/admin/admins/${name}/role`, { role, ...more })

  t.match(await give('ann', 'editor'), { http: 409, error: 'ann is the last admin' })
  t.match(await give('bob', 'boss'), { http: 400, error: /"boss". The roles are admin, editor, analyst and sales/ })
  t.match(await give('bob', 'constructor'), { http: 400 })
  t.match(await give('bob', 'admin', { current_password: 'a guess' }), { http: 403 })
  t.match(await give('eve', 'admin'), { http: 404 })
  t.match(await bob('GET', '/api/admin/subscribers'), { http: 403, error: 'The role Sales cannot do this.' })

  await give('BOB', 'admin')
  t.match(await bob('GET', '/api/admin/subscribers'), { http: 200 })
  t.match(await give('ann', 'editor'), { http: 200 })
  t.match(await asAnn('GET', '/api/admin/verify'), { user: { role: 'Editor', role_name: 'editor' } })
  t.match(await give('ann', 'admin'), { http: 403 })
  t.match((await bob('GET', '/api/admin/audit-log?search=admin.role')).entries, {
    length: 2,
    0: { actor: 'ann', detail: { username: 'ann', role: 'editor', previous_role: 'admin' } },
  })
})

t.test('a token is shown once, stored as a hash, named in the audit log and revoked', async (t) => {
  const { app, context, cookie } = await adminApp(t)
  const asAnn = apiWith(app, { cookie })
  const create = (name: string, role: string): ReturnType<Api> =>
    asAnn('POST', '/api/admin/tokens', { name, role, ...proof })
  const { token } = await create('crm', 'sales')
  t.match(await create('CRM', 'sales'), { http: 409, error: 'already exists' })
  t.match(await create('my crm', 'sales'), { http: 400, error: "A token's name" })
  t.match(await create('other', 'boss'), { http: 400, error: 'no role called' })
  t.match((await asAnn('GET', '/api/admin/tokens')).tokens, { length: 1, 0: { name: 'crm', last_used_at: null } })

  const crm = apiWith(app, { authorization: `Bearer ${token}` })
  t.match(await crm('GET', '/api/admin/submissions/export'), { http: 200 })
  const [listed, log] = [await asAnn('GET', '/api/admin/tokens'), await asAnn('GET', '/api/admin/audit-log')]
  t.match(listed.tokens, [{ role: 'sales', created_by: 'ann', last_used_at: /^\d{4}-/ }])
  t.match(log.entries, [{ actor: 'token:crm' }, { actor: 'ann', action: 'token.create' }])
  const stored = await context.db.selectFrom('api_tokens').selectAll().execute()
  t.notMatch(JSON.stringify([listed, log, stored]), token.slice(-20))

  const both = apiWith(app, { cookie, authorization: `Bearer ${token}` })
  t.match(await both('GET', '/api/admin/subscribers'), { http: 403 }, 'a cookie does not widen a token')
  const proxied = apiWith(app, { cookie, authorization: 'Bearer from-a-proxy' })
  t.match(await proxied('GET', '/api/admin/subscribers'), { http: 200 })

  t.match(await asAnn('POST', '/api/admin/tokens/crm/revoke', proof), { http: 200 })
  t.match(await asAnn('POST', '/api/admin/tokens/crm/revoke', proof), { http: 404 })
  await create('crm', 'sales')
  t.match(await crm('GET', '/api/admin/submissions'), { http: 401, error: 'revoked' })
})

t.test('an analyst sees a restricted briefing only if they wrote it', async (t) => {
  const world = await adminApp(t)
  const [ada, bob] = [await asColleague(world, 'ada', 'analyst'), await asColleague(world, 'bob', 'analyst')]
  const eve = await asColleague(world, 'eve', 'editor')
  const file = briefingFile('TLP:AMBER')
  const { id, upload_id, fields, revision } = await upload(ada, file)
  const cti_data = { upload_id }
  const calls: Parameters<Api>[] = [
    ['GET', `/api/cti/drafts/${id}`],
    ['PUT', `/api/cti/drafts/${id}`, { fields, revision }],
    ['POST', `/api/cti/drafts/${id}/editing`],
    ['GET', `/api/cti/drafts/${id}/indicators.csv`],
    ['POST', '/api/cti/drafts', { upload_id }],
    ['GET', `/api/cti/uploads/${upload_id}`],
    ['POST', '/api/cti/preview', { cti_data }],
    ['POST', '/api/cti/review-campaign', { cti_data, target_lists: ['general'] }],
  ]
  for (const call of calls) {
    const answers = [await ada(...call), await eve(...call), await bob(...call)]
    t.match(answers, [{ http: 200 }, { http: 200 }, { http: 403, error: 'restricted' }], `${call[0]} ${call[1]}`)
  }
  t.match(await bob('DELETE', `/api/cti/drafts/${id}`), { http: 403 })
  t.match(await bob('POST', '/api/cti/send-test', { cti_data, test_emails: ['bob@example.com'] }), { http: 403 })
  t.match(await bob('POST', '/api/cti/send-campaign', { cti_data, target_lists: ['general'] }), { http: 403 })
  t.same([await draftIds(ada), await draftIds(eve), await draftIds(bob)], [[id], [id], []])

  const quote = { cti_data: { date: '2026-12-14', headlines: [{ title: 'Gateway', content: story }] } }
  t.match((await ada('POST', '/api/cti/preview', quote)).html_content, secret, 'a quotation finds the rest')
  const found = await bob('POST', '/api/cti/preview', quote)
  t.match(found.html_content, 'TLP:AMBER', 'for a colleague it finds the marking')
  t.notMatch(found.html_content, secret, 'and nothing else')

  await upload(eve, file)
  t.same(await draftIds(ada), [id], 'the same file from someone else leaves hers be')
  await removeAdmin(world.context, 'test', 'ada')
  t.same(await draftIds(await asColleague(world, 'ada', 'analyst')), [], 'a namesake inherits nothing')
})

t.test('an unmarked draft is shared until it is marked, and an analyst deletes only their own', async (t) => {
  const world = await adminApp(t)
  const [script, bob] = [await asToken(world, 'script', 'analyst'), await asColleague(world, 'bob', 'analyst')]
  const { id, upload_id, fields, revision } = await upload(script, briefingFile('TLP:CLEAR'))
  const path = `/api/cti/drafts/${id}`
  t.match((await bob('GET', '/api/cti/drafts')).drafts, [{ id, may_delete: false }])
  t.match(await bob('DELETE', path), { http: 403, error: "a colleague's draft" })
  t.match(await bob('PUT', path, { revision, fields: { ...fields, corrects: 1 } }), { http: 403, error: 'correction' })

  t.match(await script('PUT', path, { revision, fields: { ...fields, title: 'TLP:GREEN' } }), {
    draft: { tlp: 'GREEN' },
  })
  t.match([await bob('GET', path), await bob('GET', `/api/cti/uploads/${upload_id}`)], [{ http: 403 }, { http: 403 }])
  t.match(await script('DELETE', path), { http: 200 })
})

t.test('a draft is hidden once its text has been uploaded with a marking', async (t) => {
  const world = await adminApp(t)
  const [eve, bob] = [await asColleague(world, 'eve', 'editor'), await asColleague(world, 'bob', 'analyst')]
  const { id } = await upload(eve, briefingFile('Cipher'))
  t.same(await draftIds(bob), [id])
  await upload(eve, briefingFile('TLP:RED'))
  t.same(await draftIds(bob), [])
  t.match(await bob('GET', `/api/cti/drafts/${id}`), { http: 403 })
})

t.test('an analyst saves drafts of posts, and changes nothing that is published', async (t) => {
  const world = await adminApp(t)
  const [ada, eve] = [await asColleague(world, 'ada', 'analyst'), await asColleague(world, 'eve', 'editor')]
  const blank = { slug: '', excerpt: '', category: '', topics: [], author: '', date: '' }
  const fields = { ...blank, title: 'On gateways', body: story }
  t.match(await ada('POST', '/api/admin/posts', { fields, publish: true }), { http: 403, error: 'publish a post' })
  const { post } = await ada('POST', '/api/admin/posts', { fields, publish: false })
  const save = (api: Api, revision: number, publish: boolean): ReturnType<Api> =>
    api('PUT', `/api/admin/posts/${post.id}`, {
      fields: { ...fields, body: `${story} ${revision}` },
      revision,
      publish,
    })

  t.match([await save(ada, 1, true), await save(ada, 1, false)], [{ http: 403 }, { http: 200 }])
  t.match(await save(eve, 2, true), { post: { status: 'published' } })
  t.match([await save(ada, 3, true), await save(ada, 3, false)], [{ http: 403 }, { http: 403 }])
  t.match(await ada('GET', `/api/admin/posts/${post.id}`), { post: { status: 'published', revision: 3 } })
})

t.test('tests, failed recipients and alerts', async (t) => {
  const world = await campaignApi(t)
  const [ada, eve] = [await asColleague(world, 'ada', 'analyst'), await asColleague(world, 'eve', 'editor')]
  const cti_data = { upload_id: (await upload(ada, briefingFile('TLP:CLEAR'))).upload_id }
  const blog_data = { slug: 'gateways', title: 'On gateways', excerpt: story }
  for (const [path, content] of Object.entries({ cti: { cti_data }, blog: { blog_data } })) {
    const test = (api: Api, ...test_emails: string[]): ReturnType<Api> =>
      api('POST', `/api/${path}/send-test`, { ...content, test_emails })
    t.match(await test(ada, ann.email, 'reader@example.org'), { http: 403, error: 'reader@example.org' })
    t.match(await test(ada, 'nobody'), { http: 400, error: 'not an email address' })
    t.match(await test(ada, ' Eve@Example.com'), { success: true })
    t.match(await test(eve, 'reader@example.org'), { success: true })
  }
  t.equal(world.relay.received.length, 4)

  const { campaign_id } = await eve('POST', '/api/blog/send-campaign', { blog_data, target_lists: ['general'] })
  await world.finished(campaign_id)
  const failure = { status: 'failed', detail: '550 reader@example.org is unknown' } as const
  await world.context.db.updateTable('mails').set(failure).where('campaign_id', '=', campaign_id).execute()
  const { statistics, undelivered } = await world.stats(campaign_id)
  t.ok(undelivered.length > 0, 'an admin sees who failed')
  t.match((await eve('GET', `/api/campaigns/${campaign_id}/stats`)).stats, { statistics, undelivered: { length: 0 } })

  await raiseAlert(world.context, 'reply_failed', 'The reply to prospect@example.org failed.')
  t.match(await world.api('GET', '/api/admin/status'), { alerts: [{ kind: 'reply_failed' }] })
  t.match(await eve('GET', '/api/admin/status'), { role: 'editor', alerts: { length: 0 } })
})
