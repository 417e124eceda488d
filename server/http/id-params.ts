import { z } from 'zod'

/** Anything but digits becomes 0, which no row has, so that it is answered as any other unknown id is. */
export const idParams = z.object({ id: z.string().transform((text) => (/^\d{1,15}$/.test(text) ? Number(text) : 0)) })
