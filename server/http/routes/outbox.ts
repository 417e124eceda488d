import { z } from 'zod'
import { outboxMessage, outboxPage } from '../../../client/shared/admin/outbox.ts'
import { listOutbox } from '../../services/outbox/entries.ts'
import { readOutboxMessage } from '../../services/outbox/message.ts'
import { idParams } from '../id-params.ts'
import type { Routes } from '../routes.ts'
import { success } from '../success.ts'

const listSchema = {
  querystring: z.object({
    page: z.coerce.number().int().min(1).max(1_000_000_000).default(1),
    search: z.string().trim().max(255).default(''),
  }),
  response: { 200: outboxPage.extend({ success }) },
}
const showSchema = {
  params: idParams,
  response: { 200: z.object({ success, message: outboxMessage }) },
}

export const outboxRoutes: Routes = (app, context) => {
  app.get('/api/admin/outbox', { schema: listSchema }, async ({ query }) => ({
    success: true as const,
    ...(await listOutbox(context, query)),
  }))

  app.get('/api/admin/outbox/:id', { schema: showSchema }, async ({ params }) => ({
    success: true as const,
    message: await readOutboxMessage(context, params.id),
  }))
}
