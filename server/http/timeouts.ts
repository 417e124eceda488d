import type { IncomingMessage, Server } from 'node:http'
import { second } from '../../client/shared/durations.ts'

/** Caddy keeps an idle connection for two minutes. If we closed it first, a request sent just then would get a 502. */
const idleTimeout = 130 * second
const bodyCheckInterval = 30 * second
/** In each interval. The slowest line manages many times this, so an upload may take as long as it needs. */
const leastBodyBytes = 4096

/** Node limits the wait for a request's headers. This adds the wait for its body, and for the next request. */
export function limitWaiting(server: Server, interval: number = bodyCheckInterval): void {
  server.keepAliveTimeout = idleTimeout
  server.on('request', (request, response) => {
    if (!hasBody(request)) return
    const { socket } = request
    let bytesBefore = socket.bytesRead
    const check = setInterval(() => {
      if (request.complete || socket.destroyed) return clearInterval(check)
      // With bytes still unread it is we who are slow, as when an upload waits its turn.
      const isStalled = request.readableLength === 0 && socket.bytesRead - bytesBefore < leastBodyBytes
      bytesBefore = socket.bytesRead
      if (!isStalled) return
      if (!response.headersSent) socket.write('HTTP/1.1 408 Request Timeout\r\nConnection: close\r\n\r\n')
      socket.destroy()
    }, interval).unref()
    request.once('close', () => clearInterval(check))
  })
}

function hasBody({ headers }: IncomingMessage): boolean {
  return headers['transfer-encoding'] !== undefined || Number(headers['content-length']) > 0
}
