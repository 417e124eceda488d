import { createSocket } from 'node:dgram'
import { once } from 'node:events'

const headerBytes = 12
const answerCodes = { found: 0, serverFailure: 2, noSuchName: 3 }

/** A DNS server on loopback that knows only TXT records. `dns.records` maps a name to its texts; null makes it fail. */
export async function startDns(t, records = {}) {
  const socket = createSocket('udp4')
  socket.on('message', (query, { port, address }) => socket.send(answerTo(query, dns.records), port, address))
  await once(socket.bind(0, '127.0.0.1'), 'listening')
  t.teardown(() => socket.close())
  const dns = { records, env: { CIPHER_DNS_SERVER: `127.0.0.1:${socket.address().port}` } }
  return dns
}

function answerTo(query, records) {
  const labels = []
  let at = headerBytes
  for (; query[at] > 0; at += query[at] + 1) labels.push(query.toString('latin1', at + 1, at + 1 + query[at]))
  const texts = records?.[labels.join('.').toLowerCase()] ?? []
  const code = records === null ? 'serverFailure' : texts.length > 0 ? 'found' : 'noSuchName'
  const header = words(query.readUInt16BE(0), 0x8180 | answerCodes[code], 1, texts.length, 0, 0)
  const question = query.subarray(headerBytes, at + 5)
  return Buffer.concat([header, question, ...texts.map(txtRecord)])
}

function txtRecord(text) {
  const data = Buffer.concat(text.match(/.{1,255}/g).flatMap((piece) => [Buffer.of(piece.length), Buffer.from(piece)]))
  const [questionsName, txt, internet] = [0xc000 | headerBytes, 16, 1]
  return Buffer.concat([words(questionsName, txt, internet, 0, 0, data.length), data])
}

function words(...values) {
  return Buffer.from(values.flatMap((value) => [value >> 8, value & 0xff]))
}
