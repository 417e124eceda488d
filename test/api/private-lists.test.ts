import t from 'tap'
import { day } from '../../client/shared/durations.ts'
import { listAlerts } from '../../server/services/alerts.ts'
import { cancelCampaign } from '../../server/services/campaigns/control.ts'
import { startSend } from '../../server/services/campaigns/send.ts'
import { findByAddress } from '../../server/services/subscribers/subscriber.ts'
import { suppressDeadAddress } from '../../server/services/subscribers/unsubscribe.ts'
import { campaignApi } from '../support/campaign-api.ts'
import { plainContent } from '../support/campaigns.ts'
import { rowsOf } from '../support/contact.ts'
import { linkIn } from '../support/outbox.ts'
import { importText } from '../support/subscribers.ts'
import { until } from '../support/until.ts'

const path = '/api/admin/subscribers'
const kim = 'kim@example.com'
const clientNames = /acme|globex/i

/** A firm with the private lists acme and globex. */
async function firm(t, env = {}) {
  const world = await campaignApi(t, { subscribers: 0, env })
  const { app, api, post, context, relay } = world
  await post('/api/admin/lists', { name: 'acme', title: 'Acme Corp', ceiling: 'amber' })
  await post('/api/admin/lists', { name: 'globex', title: 'Globex' })
  let read = 0
  const nextMail = async () => {
    await until(() => relay.received.length > read)
    return relay.received[read++].parse()
  }
  const find = (email) => findByAddress(context, email)
  const detail = async (email) => (await api('GET', `${path}/${(await find(email)).id}`)).subscriber
  const visit = (method, url, payload = undefined) => app.inject({ method, url: `/api/newsletter/${url}`, payload })
  return {
    ...world,
    find,
    detail,
    visit,
    nextMail,
    nextToken: async () =>
      linkIn(await nextMail(), '/newsletter/confirm/')
        .split('/')
        .at(-1),
    add: (email, ...lists) => post(path, { email, lists, consent: 'Clause 4 of the MSA' }),
    listsOf: async (email) => (await detail(email)).lists,
    leave: async (email) => visit('POST', `leave-private/${(await find(email)).token}`),
    alerts: async () => (await listAlerts(context)).map(({ message }) => message),
    send: async (lists, key, more = {}) =>
      (await startSend(context, plainContent(undefined, key), { lists, allow: [], actor: 'test', ...more })).campaignId,
  }
}

t.test('a bad or taken name, and a list that a campaign needs, are refused with nothing changed', async (t) => {
  const { api, post, add, send, context } = await firm(t)
  const before = await rowsOf(context, 'private_lists')
  for (const [list, http, error] of [
    [{ name: 'acme' }, 409, /already a list called acme/],
    [{ name: 'cloud-security' }, 409, /already a list called cloud_security/],
    ...['', 'A', 'a b', 'a,b', '-a', 'a\n', 'é', 'a'.repeat(41)].map((name) => [{ name }, 400, /list's name/]),
    [{ title: ' ' }, 400, /title/],
    [{ title: 'a\nb' }, 400, /title/],
    [{ ceiling: 'red' }, 400, /TLP:RED goes to no list/],
  ]) {
    t.match(await post('/api/admin/lists', { name: 'new', title: 'New', ...list }), { http, error })
  }

  await add(kim, 'acme', 'general')
  const id = await send(['acme'], 'test:1', { at: context.clock.now() + day })
  t.match(await api('DELETE', '/api/admin/lists/acme'), { http: 409, error: `Campaign ${id} (scheduled) still needs` })
  t.match(await api('DELETE', '/api/admin/lists/general'), { http: 409, error: /public list/ })
  t.match(await api('DELETE', '/api/admin/lists/constructor'), { http: 404 })
  t.same(await rowsOf(context, 'private_lists'), before)

  await cancelCampaign(context, id, 'test')
  t.match(await api('DELETE', '/api/admin/lists/acme'), { http: 200, members: 1 })
  await post('/api/admin/lists', { name: 'acme', title: 'Another Acme' })
  t.same((await api('GET', path)).subscribers[0].lists, ['general'], 'a list of the same name starts empty')
})

t.test('a list’s title and ceiling can be changed, and it keeps its members', async (t) => {
  const { api, add } = await firm(t)
  const edit = (name, change) => api('PATCH', `/api/admin/lists/${name}`, change)
  await add(kim, 'acme')
  t.match(await edit('acme', { title: 'Acme Group' }), { list: { title: 'Acme Group', ceiling: 'AMBER' } })
  t.match(await edit('acme', { ceiling: 'amber+strict' }), { list: { title: 'Acme Group', ceiling: 'AMBER+STRICT' } })
  t.match(await edit('acme', { title: 'Other', ceiling: 'red' }), { http: 400 })
  t.match(await edit('acme', {}), { http: 400, error: /Give a new title/ })
  t.match(await edit('general', { ceiling: 'amber' }), { http: 409, error: /public list/ })
  t.match(await edit('acne', { title: 'Acne' }), { http: 404 })
  t.has((await api('GET', '/api/admin/lists')).lists.slice(6), [
    { title: 'Acme Group', ceiling: 'AMBER+STRICT', subscribers: 1 },
    { title: 'Globex', ceiling: 'GREEN' },
  ])
})

t.test('an added member gets their lists alone, once, with who added them on record', async (t) => {
  const { api, post, add, send, detail, finished, relay } = await firm(t)
  t.match(await post(path, { email: kim, lists: ['acme'], consent: ' ' }), { http: 400, error: /how they agreed/ })
  t.match(await add(kim, 'acme', 'acne'), { http: 400, error: /no list called "acne"/ })
  t.match(await add(kim), { http: 400 })
  t.equal((await api('GET', path)).total_count, 0)

  t.has(await add(kim, 'acme'), { added: ['acme'], is_mailed: false })
  t.has(await add('KIM@example.com', 'globex', 'acme'), { added: ['globex'], existing: ['acme'] })
  await add('lee@example.com', 'globex')
  await add('pat@example.com', 'general')
  const { lists, consent } = await detail(kim)
  t.same(lists, ['acme', 'globex'])
  t.match(consent, { length: 2, 0: { event: 'added', lists: ['acme'], actor: 'ann', wording: 'Clause 4 of the MSA' } })
  t.match(await api('GET', `${path}?list=acme`), { total_count: 1, subscribers: [{ email: kim }] })

  const recipients = () => relay.received.splice(0).flatMap(({ to }) => to)
  await finished(await send(['general'], 'test:1'))
  t.same(recipients(), ['pat@example.com'])
  await finished(await send(['acme'], 'test:2'))
  t.same(recipients(), [kim])
  await finished(await send(['acme', 'globex'], 'test:2'))
  t.same(recipients(), ['lee@example.com'], 'a list added later reaches only those who have not had it')
})

t.test('a private list that is gained in a record or by an import leaves a trace', async (t) => {
  const { api, add, detail, listsOf, context } = await firm(t)
  const { id } = await add(kim, 'general')
  const tick = (more) => api('PUT', `${path}/${id}/lists`, { lists: ['devsecops', 'acme'], ...more })
  t.match(await tick(), { http: 400, error: /how they agreed/ })
  t.same(await listsOf(kim), ['general'])
  await tick({ consent: 'Her mail of 3 March' })
  t.has(await detail(kim), {
    lists: ['devsecops', 'acme'],
    consent: { 1: { event: 'added', lists: ['acme'], actor: 'ann', wording: 'Her mail of 3 March' } },
  })

  const imported = async () => (await importText(context, kim, { lists: ['acme', 'globex'] })).rows
  t.has(await imported(), [{ verdict: 'existing', reason: 'Joins globex.' }])
  t.has(await imported(), [{ verdict: 'existing', reason: null }])
})

t.test('a stranger’s sign-up does not open the way back for an erased member', async (t) => {
  const { api, post, add, visit, find, listsOf, nextToken, context } = await firm(t, {
    CIPHER_VERIFY_SUBSCRIBERS: 'false',
  })
  await add(kim, 'acme')
  await post('/api/admin/privacy/erase', { email: kim })
  await visit('POST', 'subscribe', { email: kim })
  t.has(await importText(context, kim, { lists: ['acme'] }), { kept_out: 1 })
  const ticked = { lists: ['general', 'acme'], consent: 'The contract' }
  t.match(await api('PUT', `${path}/${(await find(kim)).id}/lists`, ticked), { http: 409 })
  t.has(await add(kim, 'acme'), { invited: ['acme'] })
  t.same(await listsOf(kim), ['general'])

  await visit('POST', `confirm/${await nextToken()}`)
  t.has(await add(kim, 'acme', 'globex'), { existing: ['acme'], added: ['globex'] })
})

for (const verify of ['true', 'false']) {
  t.test(`nobody joins, rejoins or learns a name by themselves, with verification ${verify}`, async (t) => {
    const { app, add, find, visit, leave, listsOf, nextToken, context } = await firm(t, {
      CIPHER_VERIFY_SUBSCRIBERS: verify,
    })
    const signUp = async (email) => {
      await visit('POST', 'subscribe', { email, preferences: { general: true } })
      if (verify === 'true') await visit('POST', `confirm/${await nextToken()}`)
    }
    await add(kim, 'acme')
    const { token } = await find(kim)
    const opened = await visit('GET', `token/${token}`)
    const cookies = Object.fromEntries(opened.cookies.map(({ name, value }) => [name, value]))
    const preferences = (method, payload) =>
      app.inject({ method, url: `/api/newsletter/preferences/${kim}`, cookies, payload })
    t.has(opened.json(), { has_private: true })
    const answers = [opened, await preferences('GET'), await preferences('PUT', { preferences: { general: false } })]
    for (const { statusCode, body } of answers) t.same([statusCode, clientNames.test(body)], [200, false])

    const refusal = async (name) =>
      (await visit('POST', 'subscribe', { email: kim, preferences: { [name]: true } })).body.replace(name, '')
    t.equal(await refusal('globex'), await refusal('nothing'), 'a private list is as unknown as any other')
    t.equal((await preferences('PUT', { preferences: { globex: true } })).statusCode, 400)
    t.same(await listsOf(kim), ['acme'])

    const exits = {
      leaves: leave,
      unsubscribes: async (email) => app.inject({ method: 'POST', url: `/unsubscribe/${(await find(email)).token}` }),
      bounces: (email) => suppressDeadAddress(context, email, 'No such user'),
    }
    for (const [name, exit] of Object.entries(exits)) {
      const email = `${name}@example.com`
      await add(email, 'acme')
      await exit(email)
      await signUp(email)
      await importText(context, email, { lists: ['acme'] })
      t.same(await listsOf(email), ['general'], `someone who ${name} and signs up has no private list`)
    }
  })
}

t.test('someone who left is mailed one confirmation, and rejoins only by confirming it', async (t) => {
  const { app, api, post, add, find, visit, leave, listsOf, nextMail, nextToken, context } = await firm(t)
  await add(kim, 'acme', 'general')
  await leave(kim)
  const { id, token: ownToken } = await find(kim)
  t.match(await api('PUT', `${path}/${id}/lists`, { lists: ['acme'] }), { http: 409, error: /only by confirming/ })
  t.has(await add(kim, 'acme', 'globex'), { added: ['globex'], invited: ['acme'], is_mailed: true })
  t.has(await add(kim, 'acme'), { invited: ['acme'], is_mailed: false })
  t.same(await listsOf(kim), ['general', 'globex'])

  const mail = await nextMail()
  const link = new URL(linkIn(mail, '/newsletter/confirm/')).pathname
  const token = link.split('/').at(-1)
  const page = (await app.inject(link)).body
  t.match(page, 'Private briefings')
  t.equal((await visit('POST', `confirm/${token}/resend`)).statusCode, 409)
  t.notMatch(mail.html + mail.text + page + (await visit('POST', `confirm/${token}`)).body, clientNames)
  t.same(await listsOf(kim), ['general', 'acme', 'globex'])
  await leave(kim)
  await visit('POST', `confirm/${token}`)
  t.same(await listsOf(kim), ['general'], 'the link works once')

  await visit('POST', `unsubscribe/${ownToken}`)
  await add(kim, 'acme')
  await visit('POST', `confirm/${await nextToken()}`)
  t.same(await listsOf(kim), ['acme'], 'the public list that they left does not come back')

  await post('/api/admin/privacy/erase', { email: kim })
  t.same(await rowsOf(context, 'list_members'), [])
  t.has(await add(kim, 'acme'), { invited: ['acme'] })
  t.has(await add(kim, 'globex'), { invited: ['globex'] })
  t.equal((await find(kim)).status, 'pending')
})

t.test('an admin is told of each member lost, and an undone bounce gives the lists back', async (t) => {
  const { api, post, add, find, leave, listsOf, alerts, context } = await firm(t)
  const members = Array.from({ length: 12 }, (_, index) => `m${index}@example.com`)
  await importText(context, members.join('\n'), { lists: ['acme'] })
  for (const email of [kim, 'off@example.com']) await add(email, 'acme')
  await add('pat@example.com', 'general')

  await suppressDeadAddress(context, 'pat@example.com', 'No such user')
  const { id } = await find('off@example.com')
  await api('PUT', `${path}/${id}/lists`, { lists: [] })
  t.has(await add('off@example.com', 'acme'), { added: ['acme'] }, 'an admin can undo their own removal')
  await post(`${path}/${id}/unsubscribe`)
  t.same(await alerts(), [])

  await suppressDeadAddress(context, kim, 'No such user')
  t.same(await alerts(), [`${kim} bounced, and no longer gets acme.`])
  t.has((await api('GET', '/api/admin/lists')).lists.slice(6), [{ name: 'acme', subscribers: 12 }, { subscribers: 0 }])
  await post(`${path}/${(await find(kim)).id}/reinstate`)
  t.same(await listsOf(kim), ['acme'])

  for (const email of members) await leave(email)
  const told = await alerts()
  t.equal(told.length, 11)
  t.ok(told.includes('m0@example.com left, through the link in a mail, and no longer gets acme.'))
  t.equal((await rowsOf(context, 'audit_log')).filter(({ action }) => action === 'lists.lost').length, 13)
})

t.test('an export carries memberships, and an import names the columns that it drops', async (t) => {
  const { call, post, listsOf, leave, context } = await firm(t)
  for (const name of ['cloud', 'security', 'none']) await post('/api/admin/lists', { name, title: name })
  const csv = `Email,First Name,Tags,Lists,Status
    ${kim},Kim,vip,acme general,active
    a@example.com,,,cloud security,active
    b@example.com,,,none,active
    c@example.com,,,ac-me,active
    d@example.com,,,general,pending`
  t.has(await importText(context, csv), { added: 3, invalid: 1, ignored_columns: ['First Name', 'Tags'] })
  t.same((await importText(context, 'Kim Lee,kim@example.com', { dryRun: true })).ignored_columns, ['column 1'])
  await importText(context, 'd@example.com', { lists: ['globex'] })
  t.same(await listsOf('d@example.com'), ['globex'])
  t.same((await post('/api/admin/privacy/data', { email: kim })).data.lists, ['general', 'acme'])

  const exported = (await call('GET', `${path}/export`)).body
  t.match(exported, /kim@example.com,active,general acme,.*a@example.com,active,cloud security,.*,active,none,/s)
  t.match((await call('GET', `${path}/export?list=acme`)).body, /^[^@]*kim@[^@]*$/)
  await leave(kim)
  const again = await importText(context, exported)
  t.match(again, { kept_out: 1, rows: [{ email: kim, reason: /Was on acme before/ }] })
  t.same(again.ignored_columns, [])
  t.same([await listsOf(kim), await listsOf('a@example.com')], [['general'], ['cloud', 'security']])
})
