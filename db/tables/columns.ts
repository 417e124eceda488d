/** Milliseconds since the epoch. */
export type Time = number
/** One bit per mailing list: see server/services/subscribers/list-mask.ts. */
export type ListMask = number
export type BriefingKind = 'daily' | 'alert' | 'weekly'
export type Flag = 0 | 1
