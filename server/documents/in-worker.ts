import { Worker } from 'node:worker_threads'
import pLimit from 'p-limit'
import { minute } from '../../client/shared/durations.ts'
import { CipherError, systemCode } from '../errors.ts'
import { refusal } from './refusals.ts'

/** `reader` names one of the functions that the worker's script offers. */
export interface Job<Input = unknown> {
  reader: string
  input: Input
}

type Refused = Pick<CipherError, 'code' | 'message' | 'details'>
export type Answer<Result = unknown> = ({ result: Result } | Refused) & { holdsMuchMemory: boolean }

/** Any pictures in its result are handed over, and not copied. */
export type Reader = (input: never) => Promise<object & { pictures?: { content: Uint8Array }[] }>
type Result<Read extends Reader> = Read extends (input: never) => Promise<infer Value> ? Value : never

// With the server's own memory and a file's bytes, these keep the process under 400 MiB.
const resourceLimits = { maxOldGenerationSizeMb: 176, maxYoungGenerationSizeMb: 24 }
const inTurn = pLimit(1)

/** Starting a worker costs far more than reading a document, so the last one is kept for a minute. */
let idle: { script: string; worker: Worker; timer: NodeJS.Timeout } | null = null

/** Documents are read one at a time, so that the memory cap holds however many arrive at once. */
export function readInWorker<Read extends Reader>(
  script: string,
  job: Job<Parameters<Read>[0]>,
  milliseconds: number,
  tooSlow = refusal('tooSlow'),
): Promise<Result<Read>> {
  return inTurn(async () => {
    const worker = takeWorker(script)
    const answer = await ask<Result<Read>>(worker, job, milliseconds, tooSlow).catch(async (error: unknown) => {
      await worker.terminate()
      throw systemCode(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? refusal('tooComplex') : error
    })
    // Only ending a worker gives its memory back.
    if (answer.holdsMuchMemory) await worker.terminate()
    else {
      worker.unref()
      idle = { script, worker, timer: setTimeout(retire, minute).unref() }
    }
    if ('result' in answer) return answer.result
    throw new CipherError(answer.code, answer.message, answer.details)
  })
}

/** The time counts from when the reader has loaded, since a slow start is no fault of the document. */
function ask<Value>(worker: Worker, job: Job, milliseconds: number, tooSlow: Error): Promise<Answer<Value>> {
  let timer: NodeJS.Timeout | undefined
  return new Promise<Answer<Value>>((resolve, reject) => {
    worker.removeAllListeners('error').on('error', reject)
    worker.on('message', (message: Answer<Value> | 'started') => {
      if (message === 'started') timer = setTimeout(reject, milliseconds, tooSlow)
      else resolve(message)
    })
    worker.postMessage(job)
  }).finally(() => {
    clearTimeout(timer)
    worker.removeAllListeners('message')
  })
}

function takeWorker(script: string): Worker {
  if (idle?.script !== script) {
    retire()
    return new Worker(script, { execArgv: [], resourceLimits })
  }
  const { worker, timer } = idle
  clearTimeout(timer)
  idle = null
  worker.ref()
  return worker
}

function retire(): void {
  clearTimeout(idle?.timer)
  void idle?.worker.terminate()
  idle = null
}
