import { z } from 'zod'

/** Anything but digits becomes 0, which no row has, so it gets the 404 of an unknown id. */
export const idParams = z.object({ id: z.string().transform((text) => (/^\d{1,15}$/.test(text) ? Number(text) : 0)) })
