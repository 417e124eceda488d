import { parse } from 'csv-parse/sync'
import fc from 'fast-check'
import t from 'tap'
import { addDays, dayIn } from '../../client/shared/dates.ts'
import { startOfDay } from '../../server/calendar.ts'
import { exportSubmissions } from '../../server/services/submissions/export.ts'
import { adminApp } from '../support/admin.ts'
import { runCipher } from '../support/cli.ts'
import { rowsOf } from '../support/contact.ts'
import { addSubmissions } from '../support/submissions.ts'

const env = { CIPHER_TIME_ZONE: 'America/Toronto' }

async function setUp(t, rows) {
  const { call, context } = await adminApp(t, { env })
  await addSubmissions(context, rows)
  const ask = (query = {}, path = '') => call('GET', `/api/admin/submissions${path}?${new URLSearchParams(query)}`)
  const ids = async (query) => (await ask(query)).json().submissions.map(({ id }) => id)
  return { context, ask, ids }
}

t.test('a page holds twenty, newest first, with the counts of every status', async (t) => {
  const rows = Array.from({ length: 45 }, (_, index) => ({ status: index < 5 ? 'archived' : 'new' }))
  const { ask, ids } = await setUp(t, rows)
  const status_counts = { new: 40, read: 0, replied: 0, archived: 5 }

  const first = (await ask({ search: '', status: '', date_from: '', date_to: '' })).json()
  t.has(first, { success: true, total_count: 45, has_more: true, status_counts, submissions: { length: 20 } })
  t.strictSame(first.submissions[0], {
    id: 45,
    name: null,
    email: 'visitor45@example.org',
    country: null,
    message: 'We would like a penetration test.',
    status: 'new',
    submitted_at: '2026-03-03T08:00:00.000Z',
    replied_at: null,
    replied_by_username: null,
    admin_notes: null,
    ip_address: '203.0.113.7',
    agree: true,
    service: null,
    lead: null,
    replies: [],
  })
  t.same(await ids({ page: 3 }), [5, 4, 3, 2, 1])
  t.has((await ask({ status: 'new', page: 2 })).json(), { total_count: 40, has_more: false, status_counts })
  t.same(await ids({ page: 99 }), [])
})

t.test('sorting ignores case, and breaks ties so that pages never overlap', async (t) => {
  const { ids } = await setUp(t, [
    { email: 'c@example.org', name: 'bea', status: 'read', submitted_at: 1 },
    { email: 'B@example.org', name: 'Cy', status: 'new', submitted_at: 1 },
    { email: 'a@example.org', name: 'Al', status: 'read', submitted_at: 1 },
  ])
  const orders = { submitted_at: [1, 2, 3], email: [3, 2, 1], name: [3, 1, 2], status: [2, 1, 3] }
  for (const [sort_by, order] of Object.entries(orders)) {
    t.same(await ids({ sort_by, sort_order: 'asc' }), order, sort_by)
    t.same(await ids({ sort_by, search: 'example' }), order.toReversed(), `${sort_by}, descending in a search`)
  }
})

t.test('a search is plain text', async (t) => {
  const { ids } = await setUp(t, [
    { message: 'We are 100% sure' },
    { message: 'See audit_log and C:\\temp' },
    { message: 'Is "zero trust" OR NOT worth it*?', email: "o'neil@example.org" },
    { message: 'Un café à Montréal', name: 'Émile' },
    { message: 'Re\u0301sume\u0301 attached, 安全 λόγος 🔒' },
  ])
  const found = [
    [['%', '0%', '100% s'], [1]],
    [['_', 't_l', '\\', ':\\t'], [2]],
    [['"', '"zero', "'", "O'NEIL@", 'OR NOT', 'it*'], [3]],
    [['CAFÉ', 'cafe\u0301', 'À', ' émile '], [4]],
    [['résumé', '安全', '🔒', 'ΟΣ', 'ς'], [5]],
    [['a%t', 'w_rth', 'message:sure', 'sure\0x', "'; drop table submissions; --"], []],
  ]
  for (const [searches, expected] of found) {
    for (const search of searches) t.same(await ids({ search }), expected, JSON.stringify(search))
  }
})

t.test('a search finds what a plain scan finds, for few matches and for many', async (t) => {
  const text = (maxLength) => fc.string({ unit: fc.constantFrom(...'abAB%_"\\*é'), minLength: 1, maxLength })
  const messages = fc.sample(text(12), { seed: 4, numRuns: 2500 }).map((message) => `Dear team ${message}`)
  const rows = messages.map((message, index) => ({ message, email: 'x@y.z', status: index % 3 ? 'new' : 'read' }))
  const { ask } = await setUp(t, rows)

  for (const search of ['dear team', 'r t', ...fc.sample(text(4), { seed: 5, numRuns: 30 })]) {
    const matches = rows.flatMap(({ message, status }, index) =>
      status === 'new' && message.toLowerCase().includes(search.toLowerCase()) ? [index + 1] : [],
    )
    const { total_count, submissions } = (await ask({ search, status: 'new' })).json()
    t.same([total_count, submissions.map(({ id }) => id)], [matches.length, matches.toReversed().slice(0, 20)], search)
  }
})

t.test('a short search is right when it is too common for the index', async (t) => {
  const { ask } = await setUp(t, [...Array(110).fill({ message: 'É_'.repeat(2000) }), { message: 'Plain words' }])
  for (const search of ['É', 'é_', '_']) t.has((await ask({ search })).json(), { total_count: 110 }, search)
})

t.test('dates take in the whole of both days in the configured zone, also when the clocks change', async (t) => {
  const times = ['03-08T04:59:59.999', '03-08T05:00', '03-09T03:59:59.999', '03-09T04:00']
  const rows = times.map((time) => ({ submitted_at: Date.parse(`2026-${time}Z`) }))
  const { ids } = await setUp(t, rows)
  t.same(await ids({ date_from: '2026-03-08', date_to: '2026-03-08' }), [3, 2])
  t.same(await ids({ date_to: '2026-03-07' }), [1])
  t.same(await ids({ date_from: '0001-01-01', date_to: '9999-12-31' }), [4, 3, 2, 1])

  // Santiago and Havana change their clocks at midnight.
  const wrong = ['America/Santiago', 'America/Havana', 'Asia/Kathmandu', 'Australia/Lord_Howe'].flatMap((zone) =>
    Array.from({ length: 365 }, (_, index) => addDays('2026-01-01', index)).filter((date) => {
      const start = startOfDay(zone, date)
      return dayIn(zone, start) !== date || dayIn(zone, start - 1) === date
    }),
  )
  t.same(wrong, [])
})

t.test('a bad filter is a 400 that names the field', async (t) => {
  const { ask } = await setUp(t, [])
  const bad = {
    status: ['spam'],
    sort_by: ['id; drop table submissions', 'constructor'],
    sort_order: ['up'],
    page: ['0', '1.5', 'two', '1e30'],
    limit: ['0', '201'],
    date_from: ['2026-02-30', 'yesterday'],
    date_to: ['03/04/2026'],
    search: ['x'.repeat(256)],
  }
  for (const [field, values] of Object.entries(bad)) {
    for (const value of values) {
      const answer = await ask({ [field]: value })
      t.match([answer.statusCode, answer.json().error], [400, new RegExp(`^${field}: It must`)], `${field}=${value}`)
    }
  }
  t.match((await ask({ status: 'spam' }, '/export')).json(), { success: false, error: /^status: / })
})

t.test('the export', async (t) => {
  const awkward = 'Line one, "quoted";\nline two: é'
  const { context, ask } = await setUp(t, [
    { name: '=1+1', email: '+a@example.org', message: '@SUM(A1:A9) please', admin_notes: '-2+3', status: 'read' },
    { message: awkward, status: 'read', submitted_at: Date.parse('2026-03-05T03:00Z') },
    ...Array.from({ length: 250 }, () => ({ status: 'archived' })),
  ])
  const records = (csv) => parse(csv, { bom: true, columns: true })
  const cipher = (...args) => runCipher(['submissions', 'export', ...args], { env, dataDir: context.config.dataDir })

  await t.test('honours the filters, opens in Excel and holds no formula', async (t) => {
    const answer = await ask({ status: 'read', page: 2, limit: 1 }, '/export')
    const name = `contact-submissions-${dayIn('America/Toronto', Date.now())}.csv`
    t.has(answer.headers, { 'content-disposition': `attachment; filename="${name}"`, 'cache-control': 'no-store' })
    t.ok(answer.body.startsWith('\ufeffid,'))
    t.has(records(answer.body), {
      length: 2,
      0: { message: awkward, agree: 'Yes' },
      1: { name: "'=1+1", email: "'+a@example.org", message: "'@SUM(A1:A9) please", admin_notes: "'-2+3" },
    })
    t.has(await rowsOf(context, 'audit_log').then((log) => log.at(-1)), { actor: 'ann', action: 'submissions.export' })
  })

  await t.test('is the same from the command line', async (t) => {
    t.equal((await cipher()).stdout, (await ask({}, '/export')).body.slice(1))
    const some = await cipher('--status', 'read', '--search', 'LINE', '--from', '2026-03-04', '--to', '2026-03-04')
    t.has(records(some.stdout), { length: 1, 0: { id: '2' } })
    t.has(await cipher('--search', 'nothing of the kind'), {
      code: 0,
      stdout: (await cipher('--status', 'new')).stdout,
    })
    t.match(await cipher('--status', 'spam'), { code: 2, stdout: /^$/, stderr: /--status.*new, read/ })
    t.match(await cipher('--to', '2026-02-30'), { code: 2, stdout: /^$/, stderr: /--to.*YYYY-MM-DD/ })
    t.match(await rowsOf(context, 'audit_log').then((log) => log.at(-1)), { actor: /^cli:/ })
  })

  await t.test('holds up no write while it waits, and neither misses nor doubles a row that moves', async (t) => {
    const csv = exportSubmissions(context, 'test', { status: 'all', sort_by: 'status', sort_order: 'asc' })
    let text = (await csv.next()).value + (await csv.next()).value
    await context.db.updateTable('submissions').set({ status: 'replied' }).execute()
    for await (const lines of csv) text += lines
    const ids = records(text).map(({ id }) => id)
    t.same([ids.length, new Set(ids).size], [252, 252])
  })
})
