import { createHash } from 'node:crypto'
import type { OutgoingHttpHeaders } from 'node:http'
import { promisify } from 'node:util'
import { brotliCompress, constants, gzip, gzipSync } from 'node:zlib'
import { negotiate } from '@fastify/accept-negotiator'
import type { FastifyReply, FastifyRequest } from 'fastify'

/** In order of preference. */
const encodings = ['br', 'gzip'] as const
type Encoding = (typeof encodings)[number]

/** A response that is ready to be sent any number of times. */
export interface PreparedResponse {
  status: number
  headers: Record<string, string>
  plain: Buffer
  compressed: Partial<Record<Encoding, Buffer>>
}

/** For what anyone may see and a cache may keep: compressed once, in both ways. */
export async function prepareCacheable(type: string, text: string): Promise<PreparedResponse> {
  const plain = Buffer.from(text)
  const [br, gzipped] = await Promise.all([
    // Level 9 takes ten times as long, and saves 1% of a page.
    promisify(brotliCompress)(plain, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }),
    promisify(gzip)(plain),
  ])
  const { status, headers } = prepareUncompressed(type, plain)
  return { status, headers: { ...headers, vary: 'accept-encoding' }, plain, compressed: { br, gzip: gzipped } }
}

/** For a shared file that compression would not shrink. */
export function prepareUncompressed(type: string, plain: Buffer): PreparedResponse {
  // Weak, since the one tag stands for every encoding.
  const etag = `W/"${createHash('sha256').update(plain).digest('base64url').slice(0, 22)}"`
  return { status: 200, headers: { 'content-type': type, 'cache-control': 'no-cache', etag }, plain, compressed: {} }
}

/** Compressed on the spot, so that one compressor is in memory however many requests are under way. */
export function prepareUncached(status: number, headers: Record<string, string>, text: string): PreparedResponse {
  const plain = Buffer.from(text)
  const compressed = { gzip: gzipSync(plain) }
  return { status, headers: { 'cache-control': 'no-store', vary: 'accept-encoding', ...headers }, plain, compressed }
}

export function sendPrepared(request: FastifyRequest, reply: FastifyReply, response: PreparedResponse): FastifyReply {
  const { status, headers, plain, compressed } = response
  reply.headers(headers)
  if (isUnchanged(request, response)) return reply.status(304).send()

  const encoding = encodingFor(request, response)
  if (encoding) reply.header('content-encoding', encoding)
  return reply.status(status).send(encoding ? compressed[encoding] : plain)
}

/** Sends a cached page straight to the socket, with `common` in place of the headers that hooks have set. */
export function cachedPageSender(
  common: Record<string, string>,
): (request: FastifyRequest, reply: FastifyReply, page: PreparedResponse) => void {
  const heads = new WeakMap<Buffer, OutgoingHttpHeaders>()

  return (request, reply, page) => {
    if (isUnchanged(request, page)) return void sendPrepared(request, reply, page)
    const encoding = encodingFor(request, page)
    const body = (encoding && page.compressed[encoding]) ?? page.plain
    let head = heads.get(body)
    if (!head) {
      head = {
        ...common,
        ...page.headers,
        ...(encoding && { 'content-encoding': encoding }),
        'content-length': body.length,
      }
      heads.set(body, head)
    }
    reply.hijack().raw.writeHead(page.status, head).end(body)
  }
}

function isUnchanged({ headers: asked }: FastifyRequest, { headers: { etag } }: PreparedResponse): boolean {
  return etag !== undefined && asked['if-none-match']?.includes(etag.slice(2)) === true
}

function encodingFor({ headers }: FastifyRequest, { compressed }: PreparedResponse): Encoding | undefined {
  const available = encodings.filter((encoding) => compressed[encoding])
  return negotiate(headers['accept-encoding']?.toLowerCase() ?? '', available) ?? undefined
}
