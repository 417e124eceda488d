import { z } from 'zod'
import { relayEventsSchema } from '../../../client/shared/admin/relay-events.ts'
import { actorOf } from '../../services/admins/admin.ts'
import { describeRelayEvents } from '../../services/bounces/webhooks/state.ts'
import { confirmDeadAddresses, undoCampaignBounces } from '../../services/campaigns/dead-addresses.ts'
import { idParams as params } from '../id-params.ts'
import type { Routes } from '../routes.ts'
import { success } from '../success.ts'

const schemas = {
  events: { response: { 200: relayEventsSchema } },
  undo: { params, response: { 200: z.object({ success, reinstated: z.number() }) } },
  confirm: { params, response: { 200: z.object({ success, suppressed: z.number() }) } },
}

export const bounceRoutes: Routes = (app, context) => {
  app.get('/api/admin/relay-events', { schema: schemas.events }, () => describeRelayEvents(context))

  app.post('/api/campaigns/:id/bounces/undo', { schema: schemas.undo }, async ({ params, admin }) => ({
    success: true as const,
    reinstated: await undoCampaignBounces(context, params.id, actorOf(admin)),
  }))

  app.post('/api/campaigns/:id/bounces/confirm', { schema: schemas.confirm }, async ({ params, admin }) => ({
    success: true as const,
    suppressed: await confirmDeadAddresses(context, params.id, actorOf(admin)),
  }))
}
