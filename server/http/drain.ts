import type { Server } from 'node:http'
import type { Socket } from 'node:net'
import { second } from '../../client/shared/durations.ts'

/** Longer than the slowest request, which is the reading of a Word file. */
const patience = 25 * second
const sweepInterval = 50

/**
 * Once told to stop, closes each connection as soon as it has no request under way, and all of them in the end.
 * Otherwise a browser's spare connection or a stalled upload would keep the server from ever exiting.
 */
export function drainOnStop(server: Server, stop: AbortSignal): void {
  const sockets = new Set<Socket>()
  server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))))

  stop.addEventListener('abort', () => {
    const deadline = performance.now() + patience
    const sweep = setInterval(() => {
      server.closeIdleConnections()
      // Node does not count a connection as idle before its first request.
      for (const socket of sockets) if (socket.bytesRead === 0 || performance.now() > deadline) socket.destroy()
    }, sweepInterval).unref()
    server.once('close', () => clearInterval(sweep))
  })
}
