import t from 'tap'
import { day, minute, second } from '../../client/shared/durations.ts'
import { postToWebhook, retryAfterDelay } from '../../server/chat/webhook.ts'
import { listAlerts } from '../../server/services/alerts.ts'
import { queueChatNotice } from '../../server/services/chat/queue.ts'
import { sendNextNotice } from '../../server/services/chat/sender.ts'
import { startChat, webhookSecret } from '../support/chat.ts'
import { startServer } from '../support/cli.ts'
import { enquiry, rowsOf } from '../support/contact.ts'
import { testContext } from '../support/context.ts'
import { until } from '../support/until.ts'

async function setUp(t) {
  const chat = await startChat(t)
  let now = Date.now()
  const context = await testContext(t, { env: chat.env, clock: { now: () => now } })
  const queue = (title) => queueChatNotice(context, { title, text: '' })
  const sendAfter = (milliseconds) => {
    now += milliseconds
    return sendNextNotice(context)
  }
  return { chat, context, queue, sendAfter, titles: () => chat.calls.map(({ payload }) => payload.text) }
}

t.test('without a webhook nothing is queued', async (t) => {
  const context = await testContext(t)
  await queueChatNotice(context, { title: 'Held', text: 'A briefing is held.' })
  t.same(await rowsOf(context, 'chat_notices'), [])
})

t.test('notices go in order and once, even with two senders', async (t) => {
  const { queue, sendAfter, titles } = await setUp(t)
  await queue('One')
  await Promise.all([sendAfter(0), sendAfter(0)])
  await queue('Two')
  await queue('Three')
  for (let turn = 0; turn < 4; turn++) await sendAfter(minute)
  t.same(titles(), ['One', 'Two', 'Three'])
})

t.test('Retry-After holds back every notice', async (t) => {
  const { chat, queue, sendAfter, titles } = await setUp(t)
  chat.answer = [429, { 'retry-after': '120' }]
  await queue('One')
  await sendAfter(0)
  chat.answer = [204]
  await sendAfter(minute)
  await queue('Two')
  await sendAfter(59 * second)
  t.same(titles(), ['One'])
  await sendAfter(second)
  await sendAfter(second)
  t.same(titles(), ['One', 'One', 'Two'])

  const headers = ['1.5', 'Thu, 01 Jan 1970 00:01:00 GMT', '-5', 'soon', null]
  t.same(
    headers.map((header) => retryAfterDelay(header, 0)),
    [1500, minute, 0, 0, 0],
  )
})

t.test('a refused notice backs off, holds up no other, and is reported without the URL', async (t) => {
  const { chat, context, queue, sendAfter, titles } = await setUp(t)
  chat.answer = [400]
  await queue('Refused')
  for (const pause of [0, second, second, second]) await sendAfter(pause)
  t.equal(chat.calls.length, 3)
  t.match(await listAlerts(context), [{ kind: 'chat_failing', message: /HTTP 400/ }])

  chat.answer = [200]
  await queue('Next')
  await sendAfter(0)
  t.equal(titles().at(-1), 'Next')

  chat.close()
  await sendAfter(3 * day)
  t.same(await rowsOf(context, 'chat_notices'), [])
  t.match(await listAlerts(context), [{ kind: 'chat_notice_dropped', message: /could not be reached/ }])
  t.notMatch(context.logs.join('\n'), webhookSecret)
})

t.test('a call follows no redirect, times out, and sends credentials as a header', async (t) => {
  const [chat, elsewhere] = [await startChat(t), await startChat(t)]
  chat.answer = [307, { location: elsewhere.url }]
  t.has(await postToWebhook(new URL(chat.url.replace('//', '//bot:p%40ss@')), {}), { cause: 'it answered HTTP 307' })
  t.equal(chat.calls[0].headers.authorization, `Basic ${btoa('bot:p@ss')}`)
  t.same(elsewhere.calls, [])
  chat.answer = null
  t.same(await postToWebhook(new URL(chat.url), {}, 50), { cause: 'it did not answer in time' })
})

t.test('a visitor is answered while the chat is down, and announced after a restart', async (t) => {
  const chat = await startChat(t)
  chat.answer = [503]
  const server = await startServer(t, { env: chat.env })
  const token = await fetch(`${server.url}/api/csrf-token`)
  const answer = await fetch(`${server.url}/api/contact`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', cookie: token.headers.get('set-cookie').split(';')[0] },
    body: JSON.stringify({ ...enquiry, ...(await token.json()) }),
  })
  t.equal(answer.status, 201)
  await until(() => chat.calls.length > 0)
  await server.stop()

  chat.answer = [200]
  chat.calls.length = 0
  await startServer(t, { env: chat.env, dataDir: server.dataDir })
  const { payload } = await until(() => chat.calls[0])
  t.match(payload.text, `${enquiry.message}\n${server.url}/admin/submissions?open=1`)
})
