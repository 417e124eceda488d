import { z } from 'zod'
import { listEdit, listRecord, newList } from '../../../client/shared/admin/lists.ts'
import { actorOf } from '../../services/admins/admin.ts'
import { createList, editList, listLists, removeList } from '../../services/campaigns/manage-lists.ts'
import { needs } from '../guards.ts'
import type { Routes } from '../routes.ts'
import { success } from '../success.ts'

const path = '/api/admin/lists'

const listSchema = { response: { 200: z.object({ success, lists: z.array(listRecord) }) } }
const createSchema = { body: newList, response: { 201: z.object({ success, list: listRecord }) } }
const params = z.object({ name: z.string() })
const editSchema = {
  params,
  body: listEdit,
  response: { 200: z.object({ success, list: listRecord.pick({ name: true, title: true, ceiling: true }) }) },
}
const removeSchema = { params, response: { 200: z.object({ success, members: z.number() }) } }

export const listRoutes: Routes = async (app, context) => {
  // Whoever drafts a briefing chooses its lists.
  app.get(path, { config: needs('draft'), schema: listSchema }, async () => ({
    success: true as const,
    lists: await listLists(context),
  }))

  app.post(path, { schema: createSchema }, async ({ body, admin }, reply) =>
    reply.code(201).send({ success: true, list: await createList(context, actorOf(admin), body) }),
  )

  app.patch(`${path}/:name`, { schema: editSchema }, async ({ params, body, admin }) => ({
    success: true as const,
    list: await editList(context, actorOf(admin), params.name, body),
  }))

  app.delete(`${path}/:name`, { schema: removeSchema }, async ({ params, admin }) => ({
    success: true as const,
    members: await removeList(context, actorOf(admin), params.name),
  }))
}
