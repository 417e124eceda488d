import { z } from 'zod'
import {
  checkedDraft,
  draftFields,
  draftPresence,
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
import { needs } from '../guards.ts'
import { idParams as params } from '../id-params.ts'
import type { Routes } from '../routes.ts'
import { done, doneResponse } from '../success.ts'

const opened = { 200: z.object({ draft: openedDraft }) }

const list = { config: needs('draft'), schema: { response: { 200: z.object({ drafts: z.array(listedDraft) }) } } }
const ofUpload = { config: needs('draft'), schema: { body: z.object({ upload_id: z.string() }), response: opened } }
const alert = { config: needs('draft'), schema: { response: opened } }
const correction = {
  config: needs('send'),
  schema: { body: z.object({ campaign_id: z.number().int() }), response: opened },
}
const open = { config: needs('draft'), schema: { params, response: opened } }
const save = {
  config: needs('draft'),
  bodyLimit: limits.wordFileBytes,
  schema: {
    params,
    body: z.object({ fields: draftFields, revision: z.number().int() }),
    response: { 200: z.object({ draft: checkedDraft }) },
  },
}
const removal = { config: needs('draft'), schema: { params, response: doneResponse } }
const editing = { config: needs('draft'), schema: { params, response: { 200: draftPresence } } }

export const draftRoutes: Routes = (app, context) => {
  const noteEditor = watchDraftEditors(context)

  app.get('/api/cti/drafts', list, async ({ admin }) => ({ drafts: await listDrafts(context, admin) }))

  app.post('/api/cti/drafts', ofUpload, async ({ body, admin }) => ({
    draft: await openDraft(context, admin, await findOrStartDraft(context, admin, body.upload_id)),
  }))

  app.post('/api/cti/drafts/alert', alert, async ({ admin }) => ({
    draft: await openDraft(context, admin, await startAlert(context, admin)),
  }))

  app.post('/api/cti/drafts/correction', correction, async ({ body, admin }) => ({
    draft: await openDraft(context, admin, await startCorrection(context, actorOf(admin), body.campaign_id)),
  }))

  app.get('/api/cti/drafts/:id', open, async ({ params, admin }) => ({
    draft: await openDraft(context, admin, params.id),
  }))

  app.put('/api/cti/drafts/:id', save, async ({ params, body, admin }) => ({
    draft: await saveDraft(context, admin, params.id, body),
  }))

  app.delete('/api/cti/drafts/:id', removal, async ({ params, admin }) => {
    await deleteDraft(context, admin, params.id)
    return done
  })

  app.post('/api/cti/drafts/:id/editing', editing, ({ params, admin }) => noteEditor(params.id, admin))
}
