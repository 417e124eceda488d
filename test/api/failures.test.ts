import t from 'tap'
import { testApp } from '../support/context.ts'

t.test('an unknown call is a JSON 404', async (t) => {
  const { app } = await testApp(t)
  const response = await app.inject('/api/nothing')
  t.equal(response.statusCode, 404)
  t.same(response.json(), { success: false, error: 'There is no such call.', code: 'not_found' })
})

t.test('a dead link opened in a browser gets a page of the site, and a program gets JSON', async (t) => {
  const { app } = await testApp(t)
  for (const [url, statusCode, reason] of [
    ['/100%', 400, 'broken percent-escape'],
    ['/blog/100%', 400, 'broken percent-escape'],
    ['/view/gone', 404, 'There is no such mail'],
    ['/api/privacy/gone/data', 404, 'This link is no longer valid'],
  ]) {
    const page = await app.inject({ url, headers: { accept: 'text/html' } })
    const headers = { 'content-type': /^text\/html/, 'referrer-policy': 'no-referrer', 'content-security-policy': /./ }
    t.match(page, { statusCode, headers, body: new RegExp(`stylesheet.*This link does not work.*${reason}`) }, url)
    t.match((await app.inject(url)).json(), { success: false, error: reason })
  }
  t.has((await app.inject({ url: '/api/nothing', headers: { accept: 'text/html' } })).json(), { code: 'not_found' })
})
