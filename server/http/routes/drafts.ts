import { z } from 'zod'
import {
  checkedDraft,
  draftCompany,
  draftFields,
  listedDraft,
  openedDraft,
} from '../../../client/shared/admin/drafts.ts'
import { limits } from '../../../client/shared/limits.ts'
import { actorOf } from '../../services/admins/admin.ts'
import { openDraft } from '../../services/briefings/drafts/check.ts'
import { startCorrection } from '../../services/briefings/drafts/correction.ts'
import { listDrafts, watchDraftEditors } from '../../services/briefings/drafts/records.ts'
import { deleteDraft, saveDraft } from '../../services/briefings/drafts/save.ts'
import { findOrStartDraft, startAlert } from '../../services/briefings/drafts/start.ts'
import { idParams as params } from '../id-params.ts'
import type { Routes } from '../routes.ts'
import { done, doneResponse } from '../success.ts'

const opened = { 200: z.object({ draft: openedDraft }) }

const list = { schema: { response: { 200: z.object({ drafts: z.array(listedDraft) }) } } }
const ofUpload = { schema: { body: z.object({ upload_id: z.string() }), response: opened } }
const alert = { schema: { response: opened } }
const correction = { schema: { body: z.object({ campaign_id: z.number().int() }), response: opened } }
const open = { schema: { params, response: opened } }
const save = {
  bodyLimit: limits.wordFileBytes,
  schema: {
    params,
    body: z.object({ fields: draftFields, revision: z.number().int() }),
    response: { 200: z.object({ draft: checkedDraft }) },
  },
}
const removal = { schema: { params, response: doneResponse } }
const editing = { schema: { params, response: { 200: draftCompany } } }

export const draftRoutes: Routes = (app, context) => {
  const noteEditor = watchDraftEditors(context)

  app.get('/api/cti/drafts', list, async () => ({ drafts: await listDrafts(context) }))

  app.post('/api/cti/drafts', ofUpload, async ({ body, admin }) => ({
    draft: await openDraft(context, await findOrStartDraft(context, actorOf(admin), body.upload_id)),
  }))

  app.post('/api/cti/drafts/alert', alert, async ({ admin }) => ({
    draft: await openDraft(context, await startAlert(context, actorOf(admin))),
  }))

  app.post('/api/cti/drafts/correction', correction, async ({ body, admin }) => ({
    draft: await openDraft(context, await startCorrection(context, actorOf(admin), body.campaign_id)),
  }))

  app.get('/api/cti/drafts/:id', open, async ({ params }) => ({ draft: await openDraft(context, params.id) }))

  app.put('/api/cti/drafts/:id', save, async ({ params, body, admin }) => ({
    draft: await saveDraft(context, actorOf(admin), params.id, body),
  }))

  app.delete('/api/cti/drafts/:id', removal, async ({ params, admin }) => {
    await deleteDraft(context, actorOf(admin), params.id)
    return done
  })

  app.post('/api/cti/drafts/:id/editing', editing, ({ params, admin }) => noteEditor(params.id, admin.username))
}
