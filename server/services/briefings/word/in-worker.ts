import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { minute } from '../../../../client/shared/durations.ts'
import { CipherError, systemCode } from '../../../errors.ts'
import type { Answer, Job, Readings } from './job.ts'
import { refusal } from './refusals.ts'

// Reading makes many short-lived objects, and a large young generation collects them less often.
const resourceLimits = { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 96 }
const idleMilliseconds = minute

/** Starting a worker costs far more than reading a briefing, so the last one is kept for a while. */
let idle: { script: string; worker: Worker; timer: NodeJS.Timeout } | null = null
let queue: Promise<unknown> = Promise.resolve()

/** Files are read one at a time, so that the memory cap holds however many arrive at once. */
export function readInWorker<As extends keyof Readings>(
  script: string,
  job: Job<As>,
  milliseconds: number,
): Promise<Readings[As]> {
  const reading = queue.then(() => read(script, job, milliseconds))
  queue = reading.catch(() => null)
  return reading
}

async function read<As extends keyof Readings>(
  script: string,
  job: Job<As>,
  milliseconds: number,
): Promise<Readings[As]> {
  const worker = takeWorker(script)
  const signal = AbortSignal.timeout(Math.max(0, Math.ceil(milliseconds)))
  worker.postMessage(job)
  const [answer]: Answer<As>[] = await once(worker, 'message', { signal }).catch(async (error: unknown) => {
    await worker.terminate()
    if (signal.aborted) throw refusal('tooSlow')
    throw systemCode(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? refusal('tooComplex') : error
  })
  worker.unref()
  idle = { script, worker, timer: setTimeout(retire, idleMilliseconds).unref() }
  if (answer && 'reading' in answer) return answer.reading
  throw answer ? new CipherError(answer.code, answer.message) : refusal('damaged')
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
