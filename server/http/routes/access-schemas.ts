import { z } from 'zod'

/** The caller's own password, asked for again so that a stolen session cannot make a lasting change. */
export const proofBody = z.object({ current_password: z.string() })
