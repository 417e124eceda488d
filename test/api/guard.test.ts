import t from 'tap'
import { adminApp } from '../support/admin.ts'

t.test('a route that does not opt out is closed, even at the root', async (t) => {
  const { app, call, admin } = await adminApp(t)
  app.post('/forgotten', async (request) => request.admin)
  t.equal((await app.inject({ method: 'POST', url: '/forgotten' })).statusCode, 401)
  t.same((await call('POST', '/forgotten')).json(), admin)
  t.equal((await app.inject('/healthz')).statusCode, 200)
  t.equal((await app.inject('/api/nothing')).statusCode, 404)
})
