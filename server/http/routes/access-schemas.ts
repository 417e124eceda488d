import { z } from 'zod'

export const done = { success: true } as const
export const doneResponse = { 200: z.object({ success: z.literal(true) }) }

/** The caller's own password, given again for a change that outlasts the session. */
export const proofBody = z.object({ current_password: z.string() })
