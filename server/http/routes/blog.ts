import { z } from 'zod'
import { mailPreview } from '../../../client/shared/admin/campaigns.ts'
import { postBlock } from '../../../client/shared/admin/posts.ts'
import { megabyte } from '../../../client/shared/limits.ts'
import { may } from '../../../client/shared/roles.ts'
import { type Admin, actorOf } from '../../services/admins/admin.ts'
import { requireTestRecipients } from '../../services/admins/test-recipients.ts'
import type { Content } from '../../services/campaigns/content.ts'
import type { SendRequest } from '../../services/campaigns/plan.ts'
import { reviewSend } from '../../services/campaigns/review.ts'
import { sendTest } from '../../services/campaigns/send-test.ts'
import { watchTest } from '../../services/campaigns/watch.ts'
import { contentToAskFor } from '../../services/posts/asked-draft.ts'
import { completePost, type MailUse, type PostToMail, postContent } from '../../services/posts/content.ts'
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

const line = z.string().max(500)
const word = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[\w-]{1,100}$/, 'Use 1 to 100 letters, digits, hyphens or underscores.')
const blogData = z.object(
  {
    id: z.union([word, z.number().int().transform(String)]),
    slug: word,
    title: line,
    excerpt: z.string(),
    category: line,
    date: line,
    author: line,
    content: z.array(postBlock),
  },
  'Please select a blog post first',
)
const post = z.object({ blog_data: blogData.partial() })

const bodyLimit = 8 * megabyte
const preview = {
  config: needs('draft'),
  bodyLimit,
  schema: { body: post.extend(subjectField), response: { 200: mailPreview } },
}
const test = { config: needs('draft'), bodyLimit, schema: { body: post.extend(testFields), response: testResponse } }
const review = {
  config: needs('draft'),
  bodyLimit,
  schema: { body: post.extend(sendFields), response: reviewResponse },
}
/** For an analyst, it asks for approval. */
const send = { config: needs('draft'), bodyLimit, schema: { body: post.extend(sendFields), response: sendResponse } }

export const blogRoutes: Routes = (app, context) => {
  const contentOf = async (
    body: { blog_data: Partial<PostToMail>; subject?: string },
    use: MailUse,
  ): Promise<Content> => postContent(context, await completePost(context, body.blog_data, use), body.subject)

  async function sendOf(body: z.infer<typeof send.schema.body>, admin: Admin): Promise<[Content, SendRequest]> {
    const content = may(admin, 'send')
      ? contentOf(body, 'campaign')
      : contentToAskFor(context, body.blog_data, body.subject)
    return [await content, sendRequestOf(context, body, admin)]
  }

  app.post('/api/blog/preview-email', preview, async ({ body }) => {
    const { subject, html } = (await contentOf(body, 'trial')).render('preview')
    return previewAnswer(context, subject, html)
  })

  app.post('/api/blog/send-test', test, async ({ body, admin }) => {
    await requireTestRecipients(context, admin, body.test_emails)
    return watchTest(context, await sendTest(context, await contentOf(body, 'trial'), body.test_emails, actorOf(admin)))
  })

  app.post('/api/blog/review-campaign', review, async ({ body, admin }) =>
    reviewSend(context, ...(await sendOf(body, admin))),
  )

  app.post('/api/blog/send-campaign', send, async ({ body, admin }) =>
    answerSend(context, ...(await sendOf(body, admin))),
  )
}
