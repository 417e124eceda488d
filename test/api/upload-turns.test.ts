import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { request } from 'node:http'
import { json } from 'node:stream/consumers'
import t from 'tap'
import { adminApp } from '../support/admin.ts'
import { styled } from '../support/sending.ts'
import { until } from '../support/until.ts'

const opening = '--x\r\nContent-Disposition: form-data; name="file"; filename="brief.docx"\r\n\r\n'
const whole = Buffer.concat([Buffer.from(opening), readFileSync(styled), Buffer.from('\r\n--x--\r\n')])

async function uploads(t) {
  const { app, cookie } = await adminApp(t)
  const arrived = []
  app.server.on('request', (incoming) => arrived.push(incoming))
  const url = await app.listen({ host: '127.0.0.1', port: 0 })
  const headers = { cookie, 'content-type': 'multipart/form-data; boundary=x', 'content-length': whole.length }

  /** Sends the first bytes of an upload. `incoming` is the server's side of it. */
  async function begin(path = '/api/cti/upload') {
    const count = arrived.length
    const call = request(url + path, { method: 'POST', headers, agent: false })
    const answer = once(call, 'response').then(
      ([response]) => json(response),
      () => 'left',
    )
    call.write(opening)
    const incoming = await until(() => arrived[count])
    return { answer, incoming, leave: () => call.destroy(), finish: () => call.end(whole.subarray(opening.length)) }
  }
  const first = await begin('/api/admin/posts/import')
  await until(() => first.incoming.readableDidRead)
  return { begin, first }
}

t.test('an upload is not read before its turn, and one that stalls must give way', async (t) => {
  const { begin, first } = await uploads(t)
  const second = await begin()
  second.finish()
  await until(() => second.incoming.readableLength > opening.length)
  t.notOk(second.incoming.readableDidRead)

  t.match(await first.answer, { error: /too slow while others were waiting/ })
  t.match(await second.answer, { success: true })
})

t.test('those who leave, in their turn or before it, hold nobody up', async (t) => {
  const { begin, first } = await uploads(t)
  const waiting = [await begin(), await begin()]
  for (const { leave, incoming } of [...waiting, first]) {
    leave()
    await until(() => incoming.destroyed)
  }
  const next = [await begin(), await begin()]
  for (const { finish } of next) finish()
  t.match(await Promise.all(next.map(({ answer }) => answer)), [{ success: true }, { success: true }])
})
