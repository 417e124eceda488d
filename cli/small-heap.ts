import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8'
import { second } from '../client/shared/durations.ts'
import { megabyte } from '../client/shared/limits.ts'

/** Any smaller, and collecting it takes a third off the rate of pages. */
const youngGenerationBytes = 16 * megabyte
const checkInterval = 200

/**
 * On a machine with memory to spare, V8 lets garbage reach several times what is in use, which doubles the size of a
 * busy server. The flags are set here since `cipher serve` has no say in Node's command line. Call it before loading
 * much code, which is what first grows the heap.
 */
export function keepHeapSmall(): void {
  // Collect once the old generation has grown by half.
  setFlagsFromString('--heap-growing-percent=50')
  // Only a heap made from now on starts with this size: the Word reader's, which is slow with a small one.
  setFlagsFromString('--min-semi-space-size=16')
  capYoungGeneration()
}

/** Its limit cannot be set once Node runs, but its growth can be switched off and on. V8 shrinks it again when idle. */
function capYoungGeneration(): void {
  let factor = 0
  function growBy(next: number): void {
    if (next !== factor) setFlagsFromString(`--semi-space-growth-factor=${next}`)
    factor = next
  }
  function check(): void {
    const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space')
    growBy(young && young.space_size < youngGenerationBytes ? 2 : 1)
  }
  // Loading the code would grow it, though an idle server has no use for that.
  growBy(1)
  setTimeout(() => setInterval(check, checkInterval).unref(), second).unref()
}
