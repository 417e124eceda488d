import { request } from 'node:http'
import t from 'tap'
import { startServer } from '../support/cli.ts'
import { testApp } from '../support/context.ts'
import { publicPaths } from '../support/site.ts'

const server = await startServer(t)

/** Unlike fetch, it sends the path exactly as it is written. */
function send(method, path, { body = undefined, type = 'application/json' } = {}) {
  return new Promise((resolve, reject) => {
    const headers = body === undefined ? {} : { 'content-type': type }
    request({ host: '127.0.0.1', port: server.env.CIPHER_PORT, method, path, headers }, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString()
      resolve({ status: response.statusCode, headers: response.headers, text })
    })
      .on('error', reject)
      .end(body)
  })
}

t.test('every kind of answer has the security headers', async (t) => {
  const paths = ['/', '/', '/nothing', '/preferences', '/favicon.svg', '/robots.txt', '/api/nothing', '/blog/%E0%A4%A']
  for (const path of paths) {
    const { headers } = await send('GET', path)
    t.match(headers['content-security-policy'], /^default-src 'self'; script-src 'self';.*frame-ancestors 'none'/, path)
    t.has(headers, { 'x-content-type-options': 'nosniff', 'x-frame-options': 'DENY' })
    t.match(headers['referrer-policy'], /^(strict-origin|no-referrer)$/)
    t.same([headers['strict-transport-security'], headers['set-cookie']], [undefined, undefined])
  }
})

t.test('an https base URL turns on HSTS', async (t) => {
  const { app } = await testApp(t, { env: { CIPHER_BASE_URL: 'https://cipher.example' } })
  t.equal((await app.inject('/')).headers['strict-transport-security'], 'max-age=31536000')
})

t.test('no page has an inline script, or loads anything from elsewhere', async (t) => {
  for (const path of publicPaths) {
    const { text } = await send('GET', path)
    t.notMatch(text, /<script(?![^>]*(src="\/assets\/|type="application\/(ld\+)?json"))|<style|<[^>]* on[a-z]+="/, path)
    t.notMatch(text.replaceAll(server.url, ''), /(src|href)="(https?:)?\/\//)
  }
})

t.test('a bad body gets a clear 4xx', async (t) => {
  const calls = ['/api/contact', '/api/newsletter/subscribe', '/api/newsletter/manage-link', '/api/analytics/events']
  for (const path of calls) {
    for (const [options, status, error] of [
      [{ body: '{"email":' }, 400, 'The body is not valid JSON.'],
      [{ body: 'a=b', type: 'text/plain' }, 415, 'This call does not take a body of that content type.'],
      [{ body: JSON.stringify({ email: 'a'.repeat(33_000) }) }, 413, 'The body is over the limit of 32 KB.'],
    ]) {
      const answer = await send('POST', path, options)
      t.same([answer.status, JSON.parse(answer.text).error], [status, error], path)
    }
    for (const body of ['', 'null', '[]', '7', '{"email":{},"name":[]}', '{"__proto__":{}}']) {
      t.match(String((await send('POST', path, { body })).status), /^40[03]$/, `${path} ${body}`)
    }
  }
})

t.test('an odd address is never a 500', async (t) => {
  for (const [method, path, status] of [
    ['GET', '/%', 400],
    ['GET', '/blog/%E0%A4%A', 400],
    ['GET', '/api/newsletter/preferences/%zz', 400],
    ['GET', '/subscription-management?email=%E0%A4%A', 200],
    ['GET', '/blog?topic=%', 200],
    ['GET', '/blog/%00', 404],
    ['GET', '/blog/%25', 404],
    ['GET', '//', 200],
    ['GET', '//about', 404],
    ['GET', '/\\about', 404],
    ['GET', `${server.url}/about`, 200],
    ['GET', '*', 404],
    ['HEAD', '/about', 200],
    ['POST', '/about', 404],
    ['POST', '/newsletter/confirm/nothing', 303],
  ]) {
    t.equal((await send(method, path)).status, status, `${method} ${path}`)
  }
})

t.test('the log holds no token or address from a URL', async (t) => {
  const secrets = ['/subscription-management/', '/api/newsletter/token/', '/api/newsletter/preferences/', '/?email=']
  for (const path of secrets) for (const end of ['', '%', '%25']) await send('GET', `${path}private@example.com${end}`)
  const { stdout, stderr } = await server.stop()
  t.notMatch(stdout + stderr, 'private')
  t.notMatch(stderr, / error /)
})
