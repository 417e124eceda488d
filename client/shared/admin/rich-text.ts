import { z } from 'zod'
import { type List, tones } from '../briefing.ts'

const deepestList = 20

export const spans = z.array(
  z.object({
    text: z.string(),
    bold: z.boolean().optional(),
    italic: z.boolean().optional(),
    code: z.boolean().optional(),
    href: z.string().optional(),
    tone: z.enum(tones).optional(),
  }),
)

/** Built to a depth, since a schema that refers to itself would follow a caller's nesting until the stack ran out. */
function listOfDepth(depth: number): z.ZodType<List> {
  const sublist = depth > 0 ? listOfDepth(depth - 1) : z.never('The list is nested too deeply.')
  const items = z.array(z.object({ spans, marker: z.string().optional(), sublist: sublist.optional() }))
  return z.object({ type: z.literal('list'), ordered: z.boolean(), start: z.number().int().optional(), items })
}

const size = z.number().nonnegative()

export const list = listOfDepth(deepestList)
export const table = z.object({
  type: z.literal('table'),
  header: z.array(spans).nullable(),
  rows: z.array(z.array(spans)),
  isTiles: z.boolean().optional(),
})
export const picture = z.object({
  type: z.literal('picture'),
  name: z.string(),
  alt: z.string(),
  width: size,
  height: size,
})
