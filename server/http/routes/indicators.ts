import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { foundIndicator } from '../../../client/shared/admin/briefings.ts'
import { indicatorFiles } from '../../../client/shared/indicators.ts'
import { campaignDownload, campaignIndicators } from '../../services/briefings/downloads/files.ts'
import { draftDownload } from '../../services/briefings/drafts/download.ts'
import type { Download } from '../../services/indicators/files.ts'
import { needs } from '../guards.ts'
import { idParams as params } from '../id-params.ts'
import type { Routes } from '../routes.ts'

const list = {
  config: needs('send'),
  schema: { params, response: { 200: z.object({ indicators: z.array(foundIndicator) }) } },
}
const ofCampaign = { config: needs('send'), schema: { params } }
const ofDraft = { config: needs('draft'), schema: { params } }

/** The indicators of a briefing that need not be in the archive. */
export const indicatorRoutes: Routes = (app, context) => {
  app.get('/api/campaigns/:id/indicators', list, async ({ params }) => ({
    indicators: await campaignIndicators(context, params.id),
  }))
  for (const file of indicatorFiles) {
    app.get(`/api/campaigns/:id/${file}`, ofCampaign, async ({ params }, reply) =>
      sendFile(reply, await campaignDownload(context, params.id, file)),
    )
    app.get(`/api/cti/drafts/:id/${file}`, ofDraft, async ({ params, admin }, reply) =>
      sendFile(reply, await draftDownload(context, admin, params.id, file)),
    )
  }
}

function sendFile(reply: FastifyReply, { name, type, text }: Download): FastifyReply {
  return reply.type(type).header('content-disposition', `attachment; filename="${name}"`).send(text)
}
