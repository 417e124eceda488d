import { subscribe } from 'node:diagnostics_channel'
import t from 'tap'
import { roleNames } from '../../client/shared/roles.ts'
import { adminApp } from '../support/admin.ts'
import { asColleague, asToken } from '../support/roles.ts'

/** Every call that a stranger may make. To open another is a decision, and is made here as well as in the route table. */
const openCalls =
  /^\/api\/(\*|csrf-token|contact|analytics\/events|(newsletter|pages|privacy|relay-events)\/.+|admin\/(login|logout|verify|setup))$/

const everyone = [/^GET admin\/status$/, /^\w+ admin\/account(\/|$)/]
const drafting = [
  /^POST (cti|blog)\/(upload|preview|preview-email|send-test|review-campaign|send-campaign)$/,
  /^(GET approvals|GET campaigns\/:id\/approval|POST campaigns\/:id\/withdraw)$/,
  /^\w+ cti\/(uploads\/:id|drafts(\/alert|\/:id|\/:id\/editing)?)$/,
  /^(GET|POST|PUT) admin\/posts(\/(:id|:id\/editing|preview|import|pictures))?$/,
  /^GET cti\/drafts\/:id\/(indicators\.csv|stix\.json)$/,
  /^GET (admin|campaigns)\/lists$/,
]

/** Every call that a role may make, written apart from the routes so that to open another is a decision too. */
const callsOf: Record<string, RegExp[]> = {
  admin: [/./],
  editor: [
    ...everyone,
    ...drafting,
    /^\w+ (cti\/(digest|holds|layouts|drafts\/correction)|admin\/posts)(\/|$)/,
    /^GET campaigns(\/:id\/(stats|briefing|indicators|indicators\.csv|stix\.json))?$/,
    /^POST campaigns\/:id\/(pause|resume|start|cancel|retry|publish|unpublish|correct|review-correction|approve|reject)$/,
  ],
  analyst: [...everyone, ...drafting],
  sales: [...everyone, /^(GET|PATCH|POST) admin\/submissions(\/(export|:id|:id\/reply))?$/],
}
const neverByToken = /^\w+ (admin\/(account|admins|tokens)(\/|$)|campaigns\/:id\/(approve|reject)$)/

let routes = []
subscribe('fastify.initialization', ({ fastify }) => {
  routes = []
  fastify.addHook('onRoute', function ({ method, url }) {
    for (const each of [method].flat()) routes.push({ method: each, url, scope: this })
  })
})

t.test('every registered route', async (t) => {
  const { app, call, context } = await adminApp(t)
  const closed = routes.filter(({ url, scope }) => (url.startsWith('/api/') ? !openCalls.test(url) : !scope.isPublic))
  const writes = routes.filter(
    (route) =>
      !['GET', 'HEAD'].includes(route.method) && (closed.includes(route) || route.url.startsWith('/api/admin/')),
  )
  const pathOf = (url) => url.replace(/:\w+|\*/g, '1')
  t.ok(closed.length > 30 && writes.length > 15, 'the walk found the routes')

  for (const { method, url } of closed) {
    for (const cookies of [{}, { cipher_session: 'f'.repeat(32) }]) {
      const { statusCode, headers } = await app.inject({ method, url: pathOf(url), cookies })
      t.same([statusCode, headers['cache-control']], [401, 'no-store'], `${method} ${url} needs a login`)
    }
  }

  const foreign = [
    { origin: 'https://other.example' },
    { origin: 'null' },
    { origin: `${context.config.baseUrl}.other.example` },
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
  ]
  for (const { method, url } of writes) {
    const answers = await Promise.all(foreign.map((headers) => call(method, pathOf(url), {}, { headers })))
    const isRefused = (answer) =>
      answer.statusCode === 403 && /must come from the back office/.test(answer.json().error)
    t.ok(answers.every(isRefused), `${method} ${url} refuses a foreign origin`)
  }

  const own = { origin: context.config.baseUrl, 'sec-fetch-site': 'same-origin' }
  t.equal((await call('DELETE', '/api/admin/alerts/none', undefined, { headers: own })).statusCode, 200)
})

t.test('every role, as a person and as a token, against every route', async (t) => {
  const world = await adminApp(t)
  world.app.post('/api/forgotten', async () => ({}))
  const guarded = routes.filter(({ scope, url }) => !scope.isPublic && url !== '/api/*')
  t.ok(guarded.length > 100, 'the walk found the routes')

  for (const role of roleNames) {
    const callers = { person: await asColleague(world, role, role), token: await asToken(world, role, role) }
    for (const [kind, api] of Object.entries(callers)) {
      const faults = []
      for (const { method, url } of guarded) {
        const call = `${method === 'HEAD' ? 'GET' : method} ${url.replace('/api/', '')}`
        const isAllowed =
          callsOf[role].some((calls) => calls.test(call)) && !(kind === 'token' && neverByToken.test(call))
        const { http } = await api(method, url.replace(/:\w+|\*/g, '999'))
        if (http === 401 || http >= 500 || isAllowed === (http === 403)) faults.push(`${method} ${url}: ${http}`)
      }
      t.same(faults, [], `${role}, as a ${kind}`)
    }
  }
})

t.test('a route that does not opt out is closed, even at the root', async (t) => {
  const { app, call, admin } = await adminApp(t)
  app.post('/forgotten', async (request) => request.admin)
  t.equal((await app.inject({ method: 'POST', url: '/forgotten' })).statusCode, 401)
  t.same((await call('POST', '/forgotten')).json(), admin)
  t.equal((await app.inject('/healthz')).statusCode, 200)
  t.equal((await app.inject('/api/nothing')).statusCode, 404)
})

t.test('the back office page is kept out of caches and search engines', async (t) => {
  const { app } = await adminApp(t)
  t.match(await app.inject('/admin'), { statusCode: 302, headers: { location: '/admin/submissions' } })
  const page = await app.inject('/admin/cti')
  t.has(page.headers, { 'cache-control': 'no-store', 'x-robots-tag': 'noindex' })
  t.match(page.headers['content-security-policy'], "script-src 'self'; style-src 'self' 'unsafe-inline';")
  t.equal((await app.inject('/admin/nothing')).statusCode, 404)
})
