import multipart from '@fastify/multipart'
import { z } from 'zod'
import {
  addition,
  erased,
  importReport,
  listsChange,
  newSubscription,
  subscriberDetail,
  subscriberFilter,
  subscriberPage,
} from '../../../client/shared/admin/subscribers.ts'
import { limits } from '../../../client/shared/limits.ts'
import { CipherError } from '../../errors.ts'
import { actorOf } from '../../services/admins/admin.ts'
import { eraseAddress } from '../../services/privacy/erase.ts'
import { disclosePersonalData, personalData } from '../../services/privacy/personal-data.ts'
import { addSubscriber } from '../../services/subscribers/add.ts'
import {
  changeLists,
  describeSubscriber,
  reinstate,
  unsubscribeByAdmin,
} from '../../services/subscribers/administer.ts'
import { exportSubscribers } from '../../services/subscribers/export.ts'
import { listSubscribers, requireFilter } from '../../services/subscribers/list.ts'
import { sendCsv } from '../csv-download.ts'
import { idParams as params } from '../id-params.ts'
import type { Routes } from '../routes.ts'
import { success } from '../success.ts'
import { typedEmail } from './newsletter-schemas.ts'

const path = '/api/admin/subscribers'
// In the body, which keeps the address out of a proxy's log.
const address = z.object({ email: typedEmail })

const listSchema = {
  querystring: subscriberFilter.extend({ page: z.coerce.number().int().min(1).max(1e9).default(1) }),
  response: { 200: subscriberPage.extend({ success }) },
}
const addSchema = { body: newSubscription, response: { 200: addition.extend({ success }) } }
const exportSchema = { querystring: subscriberFilter }
const importSchema = {
  querystring: z.object({ lists: z.string().optional(), dry_run: z.stringbool().default(false) }),
  response: { 200: importReport.extend({ success }) },
}
const showSchema = { params, response: { 200: z.object({ success, subscriber: subscriberDetail }) } }
const listsSchema = { ...showSchema, body: listsChange }
const dataSchema = { body: address, response: { 200: z.object({ success, data: personalData }) } }
const eraseSchema = { body: address, response: { 200: erased.extend({ success }) } }

export const subscriberRoutes: Routes = async (app, context) => {
  // One byte more, so that the import sees the excess and names the limit.
  await app.register(multipart, { limits: { files: 1, fileSize: limits.subscriberFileBytes + 1 } })

  app.get(path, { schema: listSchema }, async ({ query }) => ({
    success: true as const,
    ...(await listSubscribers(context, query, query.page)),
  }))

  app.post(path, { schema: addSchema }, async ({ body, admin }) => ({
    success: true as const,
    ...(await addSubscriber(context, actorOf(admin), body)),
  }))

  // A HEAD would read every row, and log an export, for nothing.
  app.get(`${path}/export`, { schema: exportSchema, exposeHeadRoute: false }, async ({ query, admin }, reply) => {
    await requireFilter(context, query)
    return sendCsv(context, reply, 'subscribers', exportSubscribers(context, actorOf(admin), query))
  })

  app.post(`${path}/import`, { schema: importSchema }, async (request) => {
    const { query, admin } = request
    const lists = query.lists ? query.lists.split(',') : []
    const { importUpload } = await import('../../services/subscribers/import/upload.ts')
    const part = request.isMultipart() && (await request.file())
    if (!part) throw new CipherError('invalid_input', 'Send the CSV file as a multipart form.')
    const upload = { content: part.file, name: part.filename || 'an upload', lists, isDryRun: query.dry_run }
    return { success: true as const, ...(await importUpload(context, actorOf(admin), upload)) }
  })

  app.get(`${path}/:id`, { schema: showSchema }, async ({ params }) => ({
    success: true as const,
    subscriber: await describeSubscriber(context, params.id),
  }))

  app.put(`${path}/:id/lists`, { schema: listsSchema }, async ({ params, body, admin }) => ({
    success: true as const,
    subscriber: await changeLists(context, actorOf(admin), params.id, body),
  }))

  for (const [name, change] of Object.entries({ unsubscribe: unsubscribeByAdmin, reinstate })) {
    app.post(`${path}/:id/${name}`, { schema: showSchema }, async ({ params, admin }) => ({
      success: true as const,
      subscriber: await change(context, actorOf(admin), params.id),
    }))
  }

  app.post('/api/admin/privacy/data', { schema: dataSchema }, async ({ body, admin }) => ({
    success: true as const,
    data: await disclosePersonalData(context, body.email, actorOf(admin)),
  }))

  app.post('/api/admin/privacy/erase', { schema: eraseSchema }, async ({ body, admin }) => ({
    success: true as const,
    ...(await eraseAddress(context, body.email, actorOf(admin))),
  }))
}
