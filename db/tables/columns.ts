/** Milliseconds since the epoch. */
export type Time = number
/** One bit per public list: see server/services/subscribers/list-mask.ts. */
export type ListMask = number
/** The names of private lists, as a sorted JSON array. It stands beside the mask of the public ones. */
export type PrivateNames = string
export type BriefingKind = 'daily' | 'alert' | 'weekly'
export type Cadence = 'daily' | 'weekly'
export type Flag = 0 | 1
