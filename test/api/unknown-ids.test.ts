import t from 'tap'
import { adminApp } from '../support/admin.ts'

t.test('an id that no row has is a 404, however it is spelled', async (t) => {
  const { call } = await adminApp(t)
  for (const [method, path] of [
    ['GET', '/api/campaigns/:id/stats'],
    ['POST', '/api/campaigns/:id/pause'],
    ['POST', '/api/campaigns/:id/retry'],
    ['DELETE', '/api/cti/holds/:id'],
    ['GET', '/api/admin/subscribers/:id'],
    ['POST', '/api/admin/subscribers/:id/unsubscribe'],
    ['DELETE', '/api/admin/account/sessions/:id'],
  ]) {
    for (const id of ['999', 'abc', '1.5', '-1', '9'.repeat(20)]) {
      const url = path.replace(':id', id)
      t.equal((await call(method, url)).statusCode, 404, `${method} ${url}`)
    }
  }
})
