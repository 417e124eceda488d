import { z } from 'zod'

const part = z.string().optional().catch(undefined)

/** A malformed one is ignored: it is no reason to refuse an enquiry or a sign-up. */
export const visit = z.object({ url: part, referrer: part }).optional().catch(undefined)
