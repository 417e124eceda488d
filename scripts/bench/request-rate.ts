import { connect } from 'node:net'

interface Load {
  headers: Record<string, string>
  connections: number
  seconds: number
}

/**
 * How many requests a second a URL answers. It counts bytes and parses next to nothing, since
 * a full HTTP client is slower than the servers that it would compare.
 */
export async function requestRate(url: string, load: Load): Promise<number> {
  const startedAt = performance.now()
  const until = startedAt + load.seconds * 1000
  const counts = await Promise.all(
    Array.from({ length: load.connections }, () => keepAsking(new URL(url), load, until)),
  )
  return (counts.reduce((sum, count) => sum + count) * 1000) / (performance.now() - startedAt)
}

function keepAsking({ host, hostname, port, pathname }: URL, { headers }: Load, until: number): Promise<number> {
  const fields = Object.entries({ host, ...headers }).map(([name, value]) => `${name}: ${value}\r\n`)
  const request = Buffer.from(`GET ${pathname} HTTP/1.1\r\n${fields.join('')}\r\n`)
  let answers = 0
  let bytesDue = 0

  return new Promise((resolve, reject) => {
    const buffer = Buffer.alloc(64 * 1024)
    function onBytes(count: number): boolean {
      if (bytesDue === 0) bytesDue = answerLength(buffer.toString('latin1', 0, Math.min(count, 2048)))
      bytesDue -= count
      if (bytesDue > 0) return true
      if (bytesDue !== 0) socket.destroy(new Error(`${host} gave an answer that is not a whole page.`))
      else if (performance.now() < until) socket.write(request)
      else socket.end()
      answers += 1
      return true
    }
    const socket = connect({ host: hostname, port: Number(port), onread: { buffer, callback: onBytes } })
    socket.on('error', reject).on('close', () => resolve(answers))
    socket.write(request)
  })
}

/** Head and body together, or NaN for anything but a 200 of known length. */
function answerLength(start: string): number {
  const [head, bodyLength] = /^HTTP\/1\.1 200 .*?content-length: (\d+).*?\r\n\r\n/is.exec(start) ?? []
  return (head?.length ?? 0) + Number(bodyLength)
}
