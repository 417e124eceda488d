import { arcPath } from './geometry.ts'

/** Two rings of a cipher disc, open on one side to make a C, and the key's path to the centre. Drawn as strokes. */
export const logoMark = {
  viewBox: '-16 -16 32 32',
  strokeWidth: 3,
  rings: arcPath(13.5, 32, 328) + arcPath(7.5, 48, 312),
  key: 'M1.5 0a1.5 1.5 0 1 0-3 0a1.5 1.5 0 1 0 3 0M-1 0H15',
} as const
