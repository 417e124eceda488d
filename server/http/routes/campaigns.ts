import { z } from 'zod'
import { campaignRecord, campaignStats, listSizes } from '../../../client/shared/admin/campaigns.ts'
import { cadences } from '../../../client/shared/cadence.ts'
import { recentCampaignCount } from '../../../client/shared/campaign.ts'
import { actorOf } from '../../services/admins/admin.ts'
import { publishBriefing, unpublishBriefing } from '../../services/briefings/publish.ts'
import { countLists } from '../../services/campaigns/audience.ts'
import {
  cancelCampaign,
  pauseCampaign,
  resumeCampaign,
  retryCampaign,
  startCampaignNow,
} from '../../services/campaigns/control.ts'
import { findCampaigns } from '../../services/campaigns/reports.ts'
import { watchCampaignAs } from '../../services/campaigns/watch.ts'
import { needs } from '../guards.ts'
import { idParams as params } from '../id-params.ts'
import type { Routes } from '../routes.ts'
import { success } from '../success.ts'

const listSchema = {
  querystring: z.object({
    limit: z.coerce.number().int().min(1).max(1000).default(recentCampaignCount),
    page: z.preprocess((typed) => typed || undefined, z.coerce.number().int().min(1).max(1_000_000).default(1)),
    search: z.string().trim().default(''),
    status: z
      .string()
      .default('')
      .transform((names) => names.split(',').filter(Boolean))
      .pipe(z.array(campaignRecord.shape.status)),
  }),
  response: {
    200: z.object({ success, campaigns: z.array(campaignRecord), total_count: z.number(), page_size: z.number() }),
  },
}
const sizesSchema = {
  querystring: z.object({ cadence: z.enum(cadences).optional() }),
  response: { 200: z.object({ success, lists: listSizes }) },
}
const statsSchema = { params, response: { 200: z.object({ success, stats: campaignStats }) } }
const retrySchema = {
  params,
  body: z.object({ unknown: z.boolean().optional() }).nullish(),
  response: { 200: z.object({ success, queued: z.number(), stats: campaignStats }) },
}

const controls = {
  pause: pauseCampaign,
  resume: resumeCampaign,
  start: startCampaignNow,
  cancel: cancelCampaign,
  publish: publishBriefing,
  unpublish: unpublishBriefing,
}

export const campaignRoutes: Routes = (app, context) => {
  app.get('/api/campaigns', { config: needs('send'), schema: listSchema }, async ({ query }) => ({
    success: true as const,
    ...(await findCampaigns(context, query)),
  }))

  app.get('/api/campaigns/lists', { config: needs('draft'), schema: sizesSchema }, async ({ query }) => ({
    success: true as const,
    lists: await countLists(context, query.cadence),
  }))

  app.get('/api/campaigns/:id/stats', { config: needs('send'), schema: statsSchema }, async ({ params, admin }) => ({
    success: true as const,
    stats: await watchCampaignAs(context, admin, params.id),
  }))

  for (const [name, control] of Object.entries(controls)) {
    app.post(
      `/api/campaigns/:id/${name}`,
      { config: needs('send'), schema: statsSchema },
      async ({ params, admin }) => {
        await control(context, params.id, actorOf(admin))
        return { success: true as const, stats: await watchCampaignAs(context, admin, params.id) }
      },
    )
  }

  app.post(
    '/api/campaigns/:id/retry',
    { config: needs('send'), schema: retrySchema },
    async ({ params, body, admin }) => {
      const queued = await retryCampaign(context, params.id, actorOf(admin), body?.unknown ?? false)
      return { success: true as const, queued, stats: await watchCampaignAs(context, admin, params.id) }
    },
  )
}
