import { once } from 'node:events'
import { connect } from 'node:net'
import { text } from 'node:stream/consumers'
import t from 'tap'
import { limitWaiting } from '../../server/http/timeouts.ts'
import { startServer } from '../support/cli.ts'
import { testApp } from '../support/context.ts'
import { gate } from '../support/relay.ts'

const interval = 500

t.test('half a body is timed out, but not a slow upload, one that waits its turn, or a slow answer', async (t) => {
  const { app, context } = await testApp(t)
  const [turn, answer] = [gate(), gate()]
  await app.register(async (scope) => {
    scope.decorate('isPublic', true)
    const size = async ({ body }) => body.length
    scope.post('/slow', { bodyLimit: 1e9 }, size)
    scope.post('/queued', { onRequest: async () => turn.wait() }, size)
    scope.post('/thinking', { preHandler: async () => answer.wait() }, size)
  })
  limitWaiting(app.server, interval)
  await app.listen({ host: '127.0.0.1', port: 0 })
  async function post(path, framing, body) {
    const socket = connect(app.server.address().port, '127.0.0.1')
    await once(socket, 'connect')
    socket.write(
      `POST ${path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\nContent-Type: application/json\r\n${framing}\r\n\r\n${body}`,
    )
    return { socket, answer: text(socket) }
  }
  const chunk = (content) => `${content.length.toString(16)}\r\n${content}\r\n`

  const slow = await post('/slow', 'Transfer-Encoding: chunked', chunk('"'))
  const feeding = setInterval(() => slow.socket.write(chunk('x'.repeat(8192))), interval / 20)
  const queued = await post('/queued', 'Content-Length: 4', '"a')
  const thinking = await post('/thinking', 'Content-Length: 4', '"ab"')
  // The others outlast two of these.
  t.match(await (await post('/api/contact', 'Content-Length: 100', '{"email":')).answer, /^HTTP\/1.1 408 /)
  t.match(await (await post('/api/contact', 'Transfer-Encoding: chunked', chunk('{'))).answer, /^HTTP\/1.1 408 /)

  clearInterval(feeding)
  slow.socket.write(chunk('"') + chunk(''))
  queued.socket.write('b"')
  turn.open()
  answer.open()
  for (const call of [slow, queued, thinking]) t.match(await call.answer, /^HTTP\/1.1 200 /)
  t.same(
    context.logs.filter((line) => /failed/.test(line)),
    [],
  )
})

t.test("an idle connection outlasts Caddy's two minutes", async (t) => {
  const { url } = await startServer(t)
  t.equal((await fetch(`${url}/healthz`)).headers.get('keep-alive'), 'timeout=130')
})
