export type BounceTables = unknown
