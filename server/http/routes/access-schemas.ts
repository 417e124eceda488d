import { z } from 'zod'

/** The caller's own password, given again for a change that outlasts the session. */
export const proofBody = z.object({ current_password: z.string() })
