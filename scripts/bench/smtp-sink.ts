import { once } from 'node:events'
import { type AddressInfo, createServer, type Socket } from 'node:net'

export interface Sink {
  port: number
  /** How many messages it has taken. */
  count(): number
  close(): void
}

const endOfBody = '\r\n.\r\n'

/** Accepts everything and parses nothing, so that the sender and not the relay is what is measured. */
export async function startSink(): Promise<Sink> {
  let count = 0
  const server = createServer({ noDelay: true }, (socket) => converse(socket, () => count++))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { port: (server.address() as AddressInfo).port, count: () => count, close: () => server.close() }
}

function converse(socket: Socket, onMessage: () => void): void {
  let isInBody = false
  let pending = ''
  socket.on('error', () => undefined).write('220 sink\r\n')
  socket.on('data', (chunk: Buffer) => {
    if (isInBody) {
      pending = (pending + chunk.subarray(-endOfBody.length).toString('latin1')).slice(-endOfBody.length)
      if (pending !== endOfBody) return
      onMessage()
    } else {
      pending += chunk.toString('latin1')
      if (!pending.endsWith('\r\n')) return
    }
    isInBody = pending.startsWith('DATA')
    pending = ''
    socket.write(isInBody ? '354 Go on\r\n' : '250 OK\r\n')
  })
}
