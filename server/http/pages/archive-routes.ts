import { z } from 'zod'
import { indicator, patchFirst, sections } from '../../../client/shared/admin/briefings.ts'
import { readArchiveQuery } from '../../../client/shared/archive.ts'
import { briefingKinds } from '../../../client/shared/briefing.ts'
import type { Routes } from '../routes.ts'
import { pageSource } from './page-source.ts'

const neighbour = z.object({ slug: z.string(), date: z.string() })
const entry = neighbour.extend({ kind: z.enum(briefingKinds), title: z.string(), headlines: z.array(z.string()) })
const excerpt = z.object({ before: z.string(), match: z.string(), after: z.string() })

const index = z.object({
  search: z.string(),
  page: z.number(),
  pages: z.number(),
  total: z.number(),
  entries: z.array(entry.extend({ excerpt: excerpt.nullable() })),
})
const briefing = entry.extend({
  tlp: z.literal('CLEAR').nullable(),
  sections,
  corrections: z.array(z.object({ date: z.string(), note: z.string() })),
  patch_first: patchFirst.nullable(),
  indicators: z.array(indicator),
  older: neighbour.nullable(),
  newer: neighbour.nullable(),
})

const indexSchema = {
  querystring: z.object({ q: z.string().default(''), page: z.string().default('1') }),
  response: { 200: index.nullable() },
}
const briefingSchema = { params: z.object({ slug: z.string() }), response: { 200: briefing.nullable() } }

/** The archive's data for in-app navigation. */
export const archiveDataRoutes: Routes = (app, context) => {
  const source = pageSource(context)
  app.get('/api/pages/briefings', { schema: indexSchema }, ({ query }) =>
    source.archive(readArchiveQuery(new URLSearchParams(query))),
  )
  app.get('/api/pages/briefings/:slug', { schema: briefingSchema }, ({ params }) => source.briefing(params.slug))
}
