import multipart from '@fastify/multipart'
import { z } from 'zod'
import { briefingData, folderHold, rememberedLayout, uploadResult } from '../../../client/shared/admin/briefings.ts'
import { mailPreview } from '../../../client/shared/admin/campaigns.ts'
import { limits } from '../../../client/shared/limits.ts'
import { CipherError } from '../../errors.ts'
import { type Admin, actorOf } from '../../services/admins/admin.ts'
import { requireTestRecipients } from '../../services/admins/test-recipients.ts'
import { briefingContent } from '../../services/briefings/content.ts'
import { previewedDownloads } from '../../services/briefings/downloads/links.ts'
import { dismissFolderHold, listFolderHolds } from '../../services/briefings/folder/holds.ts'
import { previewBriefing } from '../../services/briefings/preview.ts'
import { forgetLayout, listLayouts } from '../../services/briefings/remembered-layouts/store.ts'
import { briefingFromData } from '../../services/briefings/uploads/from-data.ts'
import { showUpload, type UploadedFile, uploadBriefing } from '../../services/briefings/uploads/upload.ts'
import type { Content } from '../../services/campaigns/content.ts'
import type { SendRequest } from '../../services/campaigns/plan.ts'
import { reviewSend } from '../../services/campaigns/review.ts'
import { sendTest } from '../../services/campaigns/send-test.ts'
import { watchTest } from '../../services/campaigns/watch.ts'
import { needs } from '../guards.ts'
import { idParams } from '../id-params.ts'
import type { Routes } from '../routes.ts'
import { done, doneResponse, success } from '../success.ts'
import { type Form, type FormLimits, mostFileBytes, withUpload } from '../uploads.ts'
import {
  answerSend,
  previewAnswer,
  reviewResponse,
  sendFields,
  sendRequestOf,
  sendResponse,
  subjectField,
  testFields,
  testResponse,
} from './sending.ts'

const briefing = z.object({ cti_data: briefingData })

const sendBody = briefing.extend({
  ...sendFields,
  publish: z.boolean().default(false),
  remember_layout: z.boolean().default(false),
})

const oneFile: FormLimits = { files: 1, bytes: mostFileBytes }

const upload = { config: needs('draft'), schema: { response: { 200: uploadResult } } }
const reopen = {
  config: needs('draft'),
  schema: { params: z.object({ id: z.string() }), response: { 200: uploadResult } },
}
const holds = {
  config: needs('send'),
  schema: { response: { 200: z.object({ success, holds: z.array(folderHold) }) } },
}
const layouts = {
  config: needs('send'),
  schema: { response: { 200: z.object({ success, layouts: z.array(rememberedLayout) }) } },
}
const removal = { config: needs('send'), schema: { params: idParams, response: doneResponse } }

const bodyLimit = limits.wordFileBytes
const preview = {
  config: needs('draft'),
  bodyLimit,
  schema: {
    body: briefing.extend({ ...subjectField, publish: sendBody.shape.publish }),
    response: { 200: mailPreview },
  },
}
const test = {
  config: needs('draft'),
  bodyLimit,
  schema: { body: briefing.extend({ ...testFields, publish: sendBody.shape.publish }), response: testResponse },
}
const review = { config: needs('draft'), bodyLimit, schema: { body: sendBody, response: reviewResponse } }
/** For an analyst, it asks for approval. */
const send = { config: needs('draft'), bodyLimit, schema: { body: sendBody, response: sendResponse } }

export const ctiRoutes: Routes = async (app, context) => {
  await app.register(multipart)

  async function sendOf(body: z.infer<typeof send.schema.body>, admin: Admin): Promise<[Content, SendRequest]> {
    const document = await briefingFromData(context, body.cti_data, admin)
    const request = sendRequestOf(context, { ...body, allow: [...body.allow, ...document.allowed] }, admin)
    const content = briefingContent(context, document, { subject: body.subject, rememberLayout: body.remember_layout })
    return [content, { ...request, publish: body.publish }]
  }

  app.post('/api/cti/upload', upload, ({ admin }, reply) =>
    withUpload(reply, oneFile, (form) => uploadBriefing(context, uploadedFileOf(form), admin)),
  )

  app.get('/api/cti/uploads/:id', reopen, ({ params, admin }) => showUpload(context, admin, params.id))

  app.post('/api/cti/preview', preview, async ({ body, admin }) => {
    const document = await briefingFromData(context, body.cti_data, admin, 'preview')
    const { subject } = briefingContent(context, document, { subject: body.subject })
    const downloads = await previewedDownloads(context, document, body.publish)
    return previewAnswer(context, subject, previewBriefing(context.config, document, subject, downloads))
  })

  app.post('/api/cti/send-test', test, async ({ body, admin }) => {
    await requireTestRecipients(context, admin, body.test_emails)
    const document = await briefingFromData(context, body.cti_data, admin)
    const downloads = await previewedDownloads(context, document, body.publish)
    const content = briefingContent(context, document, { subject: body.subject, downloads })
    return watchTest(context, await sendTest(context, content, body.test_emails, actorOf(admin)))
  })

  app.post('/api/cti/review-campaign', review, async ({ body, admin }) =>
    reviewSend(context, ...(await sendOf(body, admin))),
  )

  app.post('/api/cti/send-campaign', send, async ({ body, admin }) =>
    answerSend(context, ...(await sendOf(body, admin))),
  )

  app.get('/api/cti/holds', holds, async () => ({ success: true as const, holds: await listFolderHolds(context) }))

  app.delete('/api/cti/holds/:id', removal, async ({ params }) => {
    await dismissFolderHold(context, params.id)
    return done
  })

  app.get('/api/cti/layouts', layouts, async () => ({ success: true as const, layouts: await listLayouts(context) }))

  app.delete('/api/cti/layouts/:id', removal, async ({ params, admin }) => {
    await forgetLayout(context, params.id, actorOf(admin))
    return done
  })
}

function uploadedFileOf({ files: [file], fields, isOverLimit }: Form): UploadedFile {
  if (!file || isOverLimit)
    throw new CipherError('invalid_input', 'file: Please upload a Word document (.docx or .doc)')
  return { ...file, force: /^(true|1)$/i.test(String(fields.get('force_upload'))) }
}
