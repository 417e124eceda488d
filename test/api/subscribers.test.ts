import t from 'tap'
import { suppressDeadAddress } from '../../server/services/subscribers/unsubscribe.ts'
import { adminApp } from '../support/admin.ts'
import { rowsOf } from '../support/contact.ts'
import { importText, statuses } from '../support/subscribers.ts'

const path = '/api/admin/subscribers'
const { context, call } = await adminApp(t)
const get = async (rest) => (await call('GET', path + rest)).json()
const found = async (query) => (await get(`?${new URLSearchParams(query)}`)).subscribers.map(({ email }) => email)

function upload(content, query = '') {
  const form = new FormData()
  form.set('file', new Blob([content]), 'list.csv')
  return call('POST', `${path}/import?${query}`, form)
}

await importText(
  context,
  `email,status,lists
  ann@example.com,active,general devsecops
  100%_sure@example.com,active,general
  o'neil@example.com,complained,general
  x@bücher.example,unsubscribed,devsecops`,
)

t.test('search, filters and counts', async (t) => {
  t.same(await found({ search: ' ANN@ ' }), ['ann@example.com'])
  for (const search of ['%', '_']) t.same(await found({ search }), ['100%_sure@example.com'])
  t.same(await found({ search: "'" }), ["o'neil@example.com"])
  t.same(await found({ search: '@Bücher.ex' }), ['x@xn--bcher-kva.example'])
  t.has(await get('?list=devsecops&status=active'), {
    subscribers: [{ email: 'ann@example.com', lists: ['general', 'devsecops'] }],
    total_count: 1,
    status_counts: { active: 1, unsubscribed: 0, complained: 0 },
  })
  t.same(
    await found({ list: 'general' }),
    ['100%_sure@example.com', 'ann@example.com'],
    'those who left are on no list',
  )
  t.has(await get('?search=example&status=active'), { status_counts: { active: 2, unsubscribed: 1, complained: 1 } })
  t.notMatch(JSON.stringify([await get(''), await get('/1')]), (await rowsOf(context, 'subscribers'))[0].token)
})

t.test('bad input names its field', async (t) => {
  for (const field of ['status', 'list', 'page'])
    t.match(await get(`?${field}=x`), { code: 'invalid_input', error: field })
  t.has(await get('/999'), { code: 'not_found' })
  t.match((await call('PUT', `${path}/1/lists`, { lists: ['x'] })).json(), { code: 'invalid_input', error: 'lists' })
  t.match((await call('POST', `${path}/import`, {})).json(), { code: 'invalid_input', error: 'multipart' })
  t.match((await upload('a@example.com', 'lists=x')).json(), { code: 'invalid_input', error: 'no list called' })
  t.has(await upload('%PDF-1.7'), { statusCode: 422 })
  t.has(await call('POST', '/api/admin/privacy/data', { email: 'nobody@example.com' }), { statusCode: 404 })
})

t.test('the export honours the filters', async (t) => {
  const { headers, body } = await call('GET', `${path}/export?search=ann&list=general`)
  t.match(headers['content-disposition'], /subscribers-\d{4}-\d\d-\d\d\.csv/)
  t.match(
    body,
    /^\ufeffemail,status,lists,source,confirmed_at,cadence\r\nann@example.com,active,general devsecops,\S+\r\n$/,
  )
})

t.test('an admin changes lists, undoes a bounce and unsubscribes, but cannot consent for anyone', async (t) => {
  const act = async (id, deed) => (await call('POST', `${path}/${id}/${deed}`)).json()
  await call('PUT', `${path}/1/lists`, { lists: ['cloud_security'] })
  await suppressDeadAddress(context, 'ann@example.com', '550 5.1.1 No such user')
  t.has(await get('/1'), { subscriber: { suppression: { reason: '550 5.1.1 No such user', can_undo: true } } })
  t.has(await act(1, 'reinstate'), { subscriber: { status: 'active', lists: ['cloud_security'], suppression: null } })

  await act(1, 'unsubscribe')
  const { consent } = (await act(1, 'unsubscribe')).subscriber
  t.same(
    consent.map(({ event }) => event),
    ['imported', 'lists_changed', 'bounced', 'reinstated', 'unsubscribed'],
  )
  for (const id of [1, 3]) t.has(await act(id, 'reinstate'), { code: 'conflict' })
  t.has(await call('PUT', `${path}/1/lists`, { lists: ['general'] }), { statusCode: 409 })

  const log = await rowsOf(context, 'audit_log')
  const deeds = log.filter(({ actor }) => actor === 'ann').map(({ action }) => action.replace('subscribers.', ''))
  t.same(deeds, ['export', 'lists', 'reinstate', 'unsubscribe'])
  t.notMatch(JSON.stringify(log), 'ann@')
})

t.test('an upload is previewed, imported and paged', async (t) => {
  const file = Array.from({ length: 30 }, (_, n) => `p${n}@example.com`).join('\n')
  t.has((await upload(file, 'dry_run=true')).json(), { added: 30, dry_run: true })
  t.notOk((await statuses(context))['p0@example.com'])
  t.has((await upload(file, 'lists=advisory_services')).json(), { added: 30, dry_run: false })

  t.has(await get('?list=advisory_services'), { has_more: true, subscribers: [{ email: 'p29@example.com' }] })
  t.same(
    await found({ list: 'advisory_services', page: 2 }),
    [4, 3, 2, 1, 0].map((n) => `p${n}@example.com`),
  )
  t.same(await found({ page: 9 }), [])
})
