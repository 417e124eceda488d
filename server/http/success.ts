import { z } from 'zod'

/** The field that every successful answer has. */
export const success = z.literal(true)

/** An answer that has nothing else to say, and its schema. */
export const done = { success: true } as const
export const doneResponse = { 200: z.object({ success }) }
