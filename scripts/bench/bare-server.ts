import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { get, type IncomingMessage } from 'node:http'

const program = `process.once('message', ({ headers, body }) => {
  const server = require('node:http').createServer((request, response) => response.writeHead(200, headers).end(body))
  server.listen(0, '127.0.0.1', () => process.send(server.address().port))
})`

/** A process that does nothing but repeat the headers and the body that `url` answers with. */
export async function startBareServer(
  url: string,
  requestHeaders: Record<string, string>,
): Promise<{ url: string; child: ChildProcess }> {
  const answer = await new Promise<IncomingMessage>((resolve, reject) => {
    get(url, { headers: requestHeaders }, resolve).on('error', reject)
  })
  const addedByNode = ['date', 'connection', 'keep-alive']
  const headers = Object.fromEntries(Object.entries(answer.headers).filter(([name]) => !addedByNode.includes(name)))
  const body = Buffer.concat(await answer.toArray())

  const child = spawn(process.execPath, ['-e', program], { stdio: [0, 1, 2, 'ipc'], serialization: 'advanced' })
  child.send({ headers, body })
  const [port] = await once(child, 'message')
  return { url: `http://127.0.0.1:${port}`, child }
}
