import { z } from 'zod'
import {
  deletion,
  replyDraft,
  replyOutcome,
  submission,
  submissionChange,
  submissionFilter,
  submissionPage,
  submissionQuery,
} from '../../../client/shared/admin/submissions.ts'
import { actorOf } from '../../services/admins/admin.ts'
import { deleteSubmission } from '../../services/submissions/delete.ts'
import { exportSubmissions } from '../../services/submissions/export.ts'
import { listSubmissions } from '../../services/submissions/list.ts'
import { requireSubmission } from '../../services/submissions/records.ts'
import { replyToSubmission } from '../../services/submissions/reply.ts'
import { updateSubmission } from '../../services/submissions/update.ts'
import { sendCsv } from '../csv-download.ts'
import { needs } from '../guards.ts'
import { idParams as params } from '../id-params.ts'
import type { Routes } from '../routes.ts'
import { success } from '../success.ts'

const path = '/api/admin/submissions'
/** Room for the longest reply, even if every character is written as a JSON escape. */
const bodyLimit = 128 * 1024

const listSchema = { querystring: submissionQuery, response: { 200: submissionPage.extend({ success }) } }
const exportSchema = { querystring: submissionFilter }
const showSchema = { params, response: { 200: z.object({ success, submission }) } }
const updateSchema = { ...showSchema, body: submissionChange }
const replySchema = { params, body: replyDraft, response: { 200: replyOutcome.extend({ success }) } }
const deleteSchema = { params, response: { 200: deletion.extend({ success }) } }

export const submissionRoutes: Routes = (app, context) => {
  app.get(path, { config: needs('enquiries'), schema: listSchema }, async ({ query }) => ({
    success: true as const,
    ...(await listSubmissions(context, query)),
  }))

  // A HEAD would read every row, and log an export, for nothing.
  app.get(
    `${path}/export`,
    { config: needs('enquiries'), schema: exportSchema, exposeHeadRoute: false },
    async ({ query, admin }, reply) =>
      sendCsv(context, reply, 'contact-submissions', exportSubmissions(context, actorOf(admin), query)),
  )

  app.get(`${path}/:id`, { config: needs('enquiries'), schema: showSchema }, async ({ params }) => ({
    success: true as const,
    submission: await requireSubmission(context, params.id),
  }))

  app.patch(
    `${path}/:id`,
    { config: needs('enquiries'), schema: updateSchema, bodyLimit },
    async ({ params, body }) => ({
      success: true as const,
      submission: await updateSubmission(context, params.id, body),
    }),
  )

  app.post(
    `${path}/:id/reply`,
    { config: needs('enquiries'), schema: replySchema, bodyLimit },
    async ({ params, body, admin }) => ({
      success: true as const,
      ...(await replyToSubmission(context, admin, params.id, body)),
    }),
  )

  app.delete(`${path}/:id`, { schema: deleteSchema }, async ({ params, admin }) => ({
    success: true as const,
    ...(await deleteSubmission(context, actorOf(admin), params.id)),
  }))
}
