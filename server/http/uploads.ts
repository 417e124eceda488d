import type { FastifyReply, FastifyRequest } from 'fastify'
import pLimit from 'p-limit'
import { second } from '../../client/shared/durations.ts'
import { limits } from '../../client/shared/limits.ts'
import { CipherError } from '../errors.ts'

export interface Form {
  files: { name: string; content: Uint8Array }[]
  fields: Map<string, unknown>
  /** It had more files or bytes than the route takes, so `files` is incomplete. */
  isOverLimit: boolean
}

export interface FormLimits {
  files: number
  bytes: number
}

/** One byte past the limit is enough for the reader to refuse the file, in words that name the limit. */
export const mostFileBytes = limits.wordFileBytes + 1

/** One at a time in the whole process, since reading a large file takes most of its memory. */
const turns = pLimit(1)
/** The pace that an upload must keep while others wait. */
const pace = { bytes: 250 * 1024, every: 5 * second }

/** Reads a multipart form and does `work` with it, in turn. Until then its body waits in the socket, and not in memory. */
export function withUpload<Result>(
  reply: FastifyReply,
  formLimits: FormLimits,
  work: (form: Form) => Promise<Result>,
): Promise<Result> {
  return turns(async () => work(await unlessStalled(reply, readForm(reply.request, formLimits))))
}

async function readForm(request: FastifyRequest, most: FormLimits): Promise<Form> {
  const form: Form = { files: [], fields: new Map(), isOverLimit: false }
  const incomplete = new CipherError(
    'invalid_input',
    'The upload is incomplete, or is not a well-formed multipart form.',
  )
  // The parser would wait for ever on a caller who left before their turn.
  if (request.raw.destroyed) throw incomplete
  let bytes = 0
  try {
    const options = { limits: { fileSize: mostFileBytes, fields: 10 }, throwFileSizeLimit: false }
    for await (const part of request.isMultipart() ? request.parts(options) : []) {
      if (part.type === 'field') {
        form.fields.set(part.fieldname, part.value)
        continue
      }
      // Not `toBuffer`, which would keep a file that is over the limits too.
      const chunks: Buffer[] = []
      form.isOverLimit ||= form.files.length === most.files
      for await (const chunk of part.file) {
        bytes += chunk.length
        form.isOverLimit ||= bytes > most.bytes
        if (!form.isOverLimit) chunks.push(chunk)
      }
      if (!form.isOverLimit) form.files.push({ name: part.filename, content: Buffer.concat(chunks) })
    }
  } catch {
    throw incomplete
  }
  return form
}

function unlessStalled(reply: FastifyReply, reading: Promise<Form>): Promise<Form> {
  const { socket } = reply.request.raw
  let received = socket.bytesRead
  return new Promise((resolve, reject) => {
    const timer = setInterval(() => {
      const isTooSlow = turns.pendingCount > 0 && socket.bytesRead - received < pace.bytes
      received = socket.bytesRead
      if (!isTooSlow) return
      clearInterval(timer)
      reply.header('connection', 'close')
      reject(new CipherError('invalid_input', 'The upload was too slow while others were waiting. Please try again.'))
    }, pace.every)
    reading.finally(() => clearInterval(timer)).then(resolve, reject)
  })
}
