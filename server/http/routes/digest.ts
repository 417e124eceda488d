import { z } from 'zod'
import { mailPreview } from '../../../client/shared/admin/campaigns.ts'
import { actorOf } from '../../services/admins/admin.ts'
import { requireTestRecipients } from '../../services/admins/test-recipients.ts'
import { requireDigest } from '../../services/briefings/digest/content.ts'
import type { Content } from '../../services/campaigns/content.ts'
import { reviewSend } from '../../services/campaigns/review.ts'
import { sendTest } from '../../services/campaigns/send-test.ts'
import { watchTest } from '../../services/campaigns/watch.ts'
import { needs } from '../guards.ts'
import type { Routes } from '../routes.ts'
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

const week = z.object({
  ...subjectField,
  date: z.iso.date('Give the last day as YYYY-MM-DD.').optional(),
  target_lists: sendFields.target_lists,
})

const config = needs('send')
const preview = { config, schema: { body: week, response: { 200: mailPreview } } }
const test = { config, schema: { body: week.extend(testFields), response: testResponse } }
const review = { config, schema: { body: week.extend(sendFields), response: reviewResponse } }
const send = { config, schema: { body: week.extend(sendFields), response: sendResponse } }

export const digestRoutes: Routes = (app, context) => {
  const contentOf = (body: z.infer<typeof week>): Promise<Content> =>
    requireDigest(context, { ...body, lists: body.target_lists })

  app.post('/api/cti/digest/preview', preview, async ({ body }) => {
    const { subject, html } = (await contentOf(body)).render('preview')
    return previewAnswer(context, subject, html)
  })

  app.post('/api/cti/digest/send-test', test, async ({ body, admin }) => {
    await requireTestRecipients(context, admin, body.test_emails)
    return watchTest(context, await sendTest(context, await contentOf(body), body.test_emails, actorOf(admin)))
  })

  app.post('/api/cti/digest/review-campaign', review, async ({ body, admin }) =>
    reviewSend(context, await contentOf(body), sendRequestOf(context, body, admin)),
  )

  app.post('/api/cti/digest/send-campaign', send, async ({ body, admin }) =>
    answerSend(context, await contentOf(body), sendRequestOf(context, body, admin)),
  )
}
