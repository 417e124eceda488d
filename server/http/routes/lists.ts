import { z } from 'zod'
import { listRecord, newList } from '../../../client/shared/admin/lists.ts'
import { actorOf } from '../../services/admins/admin.ts'
import { createList, listLists, removeList } from '../../services/campaigns/manage-lists.ts'
import { needs } from '../guards.ts'
import type { Routes } from '../routes.ts'
import { success } from '../success.ts'

const path = '/api/admin/lists'

const listSchema = { response: { 200: z.object({ success, lists: z.array(listRecord) }) } }
const createSchema = { body: newList, response: { 201: z.object({ success, list: listRecord }) } }
const removeSchema = {
  params: z.object({ name: z.string() }),
  response: { 200: z.object({ success, members: z.number() }) },
}

export const listRoutes: Routes = async (app, context) => {
  // Whoever drafts a briefing chooses its lists.
  app.get(path, { config: needs('draft'), schema: listSchema }, async () => ({
    success: true as const,
    lists: await listLists(context),
  }))

  app.post(path, { schema: createSchema }, async ({ body, admin }, reply) =>
    reply.code(201).send({ success: true, list: await createList(context, actorOf(admin), body) }),
  )

  app.delete(`${path}/:name`, { schema: removeSchema }, async ({ params, admin }) => ({
    success: true as const,
    members: await removeList(context, actorOf(admin), params.name),
  }))
}
