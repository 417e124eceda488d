import { setFlagsFromString } from 'node:v8'

/**
 * On a machine with memory to spare, V8 lets garbage reach several times what is in use, which doubles the size of a
 * busy server. The flags are set here since `cipher serve` has no say in Node's command line. Call it before loading
 * the server's code.
 */
export function keepHeapSmall(): void {
  // Collect once the old generation has grown by half.
  setFlagsFromString('--heap-growing-percent=50')
  // Only a heap made from now on starts with this size: the Word reader's, which is slow with a small one.
  setFlagsFromString('--min-semi-space-size=16')
}
