import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

export const webhookSecret = 'secret-hook-key'

/** A webhook on loopback. It keeps each request in `calls`; set `answer` to a status and headers, or to null to hang. */
export async function startChat(t) {
  const server = createServer(async (request, response) => {
    const payload = await json(request).catch(() => null)
    chat.calls.push({ path: request.url, headers: request.headers, payload })
    // Some services echo the path in an error.
    if (chat.answer) response.writeHead(...chat.answer).end(request.url)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const close = () => server.close().closeAllConnections()
  t.teardown(close)

  const url = `http://127.0.0.1:${server.address().port}/hooks/${webhookSecret}`
  const chat = { url, env: { CIPHER_CHAT_WEBHOOK_URL: url }, calls: [], answer: [200], close }
  return chat
}
