import { z } from 'zod'
import { ceilings } from './list-rules.ts'

export const listRecord = z.object({
  name: z.string(),
  title: z.string(),
  is_private: z.boolean(),
  /** The highest marking that it may be sent. */
  ceiling: z.enum(['CLEAR', ...ceilings]),
  /** How many a send to it would reach. */
  subscribers: z.number(),
})
export type ListRecord = z.infer<typeof listRecord>

/** As typed. The service checks it, so that the CLI and the API give the same reasons. */
export const newList = z.object({
  name: z.string(),
  title: z.string(),
  /** green (the default), amber or amber+strict, in either case. */
  ceiling: z.string().optional(),
})
export type NewList = z.infer<typeof newList>

/** What is left out stays as it is. A name never changes, since cron lines and files use it. */
export const listEdit = newList.omit({ name: true }).partial()
export type ListEdit = z.infer<typeof listEdit>
