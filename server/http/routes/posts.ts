import multipart from '@fastify/multipart'
import { z } from 'zod'
import {
  editablePost,
  importedPost,
  postCampaign,
  postFields,
  postPresence,
  postPreview,
  postRecord,
  savedPost,
} from '../../../client/shared/admin/posts.ts'
import { megabyte } from '../../../client/shared/limits.ts'
import { CipherError } from '../../errors.ts'
import { actorOf } from '../../services/admins/admin.ts'
import { listWaitingCampaigns } from '../../services/posts/campaigns.ts'
import { watchEditors } from '../../services/posts/editors.ts'
import type { NamedFile } from '../../services/posts/import.ts'
import { addPicture } from '../../services/posts/pictures.ts'
import { previewPost } from '../../services/posts/preview.ts'
import { listRecords, openPost } from '../../services/posts/records.ts'
import { savePost } from '../../services/posts/save.ts'
import { deleteDraft, featurePost, unpublishPost } from '../../services/posts/status.ts'
import { needs } from '../guards.ts'
import { idParams as params } from '../id-params.ts'
import { renderPostPreview } from '../pages/post-preview.ts'
import type { Routes } from '../routes.ts'
import { done, doneResponse } from '../success.ts'
import { type Form, type FormLimits, withUpload } from '../uploads.ts'

const formLimits: FormLimits = { files: 60, bytes: 60 * megabyte }
const bodyLimit = 2 * megabyte
const saving = z.object({ fields: postFields, publish: z.boolean() })

const list = { config: needs('draft'), schema: { response: { 200: z.object({ posts: z.array(postRecord) }) } } }
const waiting = { config: needs('send'), schema: { response: { 200: z.object({ campaigns: z.array(postCampaign) }) } } }
const open = { config: needs('draft'), schema: { params, response: { 200: z.object({ post: editablePost }) } } }
const create = { config: needs('draft'), bodyLimit, schema: { body: saving, response: { 201: savedPost } } }
const update = {
  config: needs('draft'),
  bodyLimit,
  schema: { params, body: saving.extend({ revision: z.number().int() }), response: { 200: savedPost } },
}
const preview = {
  config: needs('draft'),
  bodyLimit,
  schema: { body: z.object({ fields: postFields, id: z.number().int().optional() }), response: { 200: postPreview } },
}
const actionOnPost = { config: needs('send'), schema: { params, response: doneResponse } }
const editing = { config: needs('draft'), schema: { params, response: { 200: postPresence } } }
const importing = { config: needs('draft'), schema: { response: { 200: importedPost } } }
const picture = { config: needs('draft'), schema: { response: { 201: z.object({ path: z.string() }) } } }

export const postRoutes: Routes = async (app, context) => {
  await app.register(multipart)
  const noteEditor = watchEditors(context)

  app.get('/api/admin/posts', list, async () => ({ posts: await listRecords(context) }))

  app.get('/api/admin/posts/campaigns', waiting, async () => ({ campaigns: await listWaitingCampaigns(context) }))

  app.get('/api/admin/posts/:id', open, async ({ params }) => ({ post: await openPost(context, params.id) }))

  app.post('/api/admin/posts', create, async ({ body, admin }, reply) =>
    reply.status(201).send(await savePost(context, actorOf(admin), { ...body, by: admin })),
  )

  app.put('/api/admin/posts/:id', update, ({ params: { id }, body: { revision, ...saving }, admin }) =>
    savePost(context, actorOf(admin), { ...saving, over: { id, revision }, by: admin }),
  )

  app.delete('/api/admin/posts/:id', actionOnPost, async ({ params, admin }) => {
    await deleteDraft(context, actorOf(admin), params.id)
    return done
  })

  app.post('/api/admin/posts/:id/unpublish', actionOnPost, async ({ params, admin }) => {
    await unpublishPost(context, actorOf(admin), params.id)
    return done
  })

  app.post('/api/admin/posts/:id/feature', actionOnPost, async ({ params, admin }) => {
    await featurePost(context, actorOf(admin), params.id)
    return done
  })

  app.post('/api/admin/posts/:id/editing', editing, ({ params, admin }) => noteEditor(params.id, admin.username))

  app.post('/api/admin/posts/preview', preview, async ({ body }) => {
    const found = await previewPost(context, body.fields, body.id)
    return { ...found, html: await renderPostPreview(context, found.post) }
  })

  app.post('/api/admin/posts/import', importing, (_request, reply) =>
    withUpload(reply, formLimits, async (form) => {
      const { importPost } = await import('../../services/posts/import.ts')
      return importPost(context, filesOf(form))
    }),
  )

  app.post('/api/admin/posts/pictures', picture, async (_request, reply) => {
    const path = await withUpload(reply, formLimits, (form) => {
      const [file, another] = filesOf(form)
      if (!file || another) throw new CipherError('invalid_input', 'Choose one picture.')
      return addPicture(context, file.name, file.content)
    })
    return reply.status(201).send({ path })
  })
}

function filesOf({ files, isOverLimit }: Form): NamedFile[] {
  if (!isOverLimit) return files
  throw new CipherError(
    'too_large',
    `Upload at most ${formLimits.files} files and ${formLimits.bytes / megabyte} MB at once.`,
  )
}
