import { z } from 'zod'
import { topicNames } from '../post.ts'
import { campaignRecord } from './campaigns.ts'
import { list, picture, spans, table } from './rich-text.ts'

export const postBlock = z.discriminatedUnion('type', [
  z.object({
    type: z.enum(['paragraph', 'heading', 'subheading', 'quote']),
    content: z.string(),
    spans: spans.optional(),
  }),
  z.object({ type: z.literal('list'), items: z.array(z.string()), rich: list.optional() }),
  z.object({ type: z.literal('code'), content: z.string() }),
  table,
  picture.extend({ name: z.string().regex(/^[\da-f]{64}\.[a-z]+$/, 'That is not the name of a stored picture.') }),
])

export const postSummary = z.object({
  id: z.string(),
  slug: z.string(),
  title: z.string(),
  excerpt: z.string(),
  category: z.string(),
  topics: z.array(z.enum(topicNames)),
  date: z.string(),
  publishedOn: z.string(),
  author: z.string(),
  imageUrl: z.string(),
  readMinutes: z.number(),
})

export const wholePost = postSummary.extend({ content: z.array(postBlock) })

/** What an author types. A blank slug, excerpt, category, author or date is filled in when it is saved. */
export const postFields = z.object({
  title: z.string(),
  slug: z.string(),
  excerpt: z.string(),
  category: z.string(),
  topics: z.array(z.enum(topicNames)),
  author: z.string(),
  /** YYYY-MM-DD. */
  date: z.string(),
  /** Markdown. */
  body: z.string(),
})

/** A built-in post that nobody has changed has no time or name. */
const postLastSave = z.object({
  revision: z.number(),
  updated_at: z.string().nullable(),
  updated_by: z.string().nullable(),
})

export const postRecord = postFields.omit({ body: true }).extend({
  ...postLastSave.shape,
  id: z.number(),
  status: z.enum(['draft', 'published']),
  is_featured: z.boolean(),
})

export const editablePost = postRecord.extend({ body: z.string() })

const warnings = z.array(z.string())

export const savedPost = z.object({ post: editablePost, warnings })
export const importedPost = z.object({ fields: postFields, warnings })
export const postPreview = z.object({
  post: wholePost,
  /** The public page, without its scripts. */
  html: z.string(),
  /** What would stop it from being published, and then what merely deserves a look. */
  faults: warnings,
  warnings,
})

/** Who else has the post open. */
export const postPresence = postLastSave.extend({ editors: z.array(z.string()) })

/** A campaign of a post that still has mail to send. It is `outdated` once the post has changed. */
export const postCampaign = z.object({
  post_id: z.number(),
  campaign: campaignRecord,
  chosen_subject: z.string().nullable(),
  state: z.enum(['current', 'outdated', 'unpublished']),
})

export type PostCampaign = z.infer<typeof postCampaign>
export type PostFields = z.infer<typeof postFields>
export type PostLastSave = z.infer<typeof postLastSave>
export type PostRecord = z.infer<typeof postRecord>
export type EditablePost = z.infer<typeof editablePost>
export type SavedPost = z.infer<typeof savedPost>
export type ImportedPost = z.infer<typeof importedPost>
export type PostPreview = z.infer<typeof postPreview>
export type PostPresence = z.infer<typeof postPresence>
