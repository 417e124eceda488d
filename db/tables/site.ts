import type { Generated } from 'kysely'
import type { Flag, Time } from './columns.ts'

type SubmissionStatus = 'new' | 'read' | 'replied' | 'archived'

interface SubmissionsTable {
  id: Generated<number>
  name: string | null
  email: string
  country: string | null
  /** The slug of the service that they asked about. */
  service: string | null
  message: string
  agree: Flag
  ip_address: string | null
  status: Generated<SubmissionStatus>
  is_demo: Generated<Flag>
  submitted_at: Time
  admin_notes: string | null
  /** Of the latest reply. The name is kept as text, so that it outlasts the admin's account. */
  replied_at: Time | null
  replied_by_username: string | null
}

interface PostsTable {
  id: Generated<number>
  slug: string
  title: string
  excerpt: string
  category: string
  /** JSON. */
  topics: string
  author: string
  /** YYYY-MM-DD. Empty in a draft that is to be dated when it is published. */
  published_on: string
  is_published: Generated<Flag>
  read_minutes: number
  /** The blocks, as JSON. */
  content: string
  /** The Markdown that the blocks came from. A built-in post has none until it is edited. */
  body: string | null
  /** The file that a command published it from, until it is saved in the editor. */
  source_file: string | null
  is_featured: Generated<Flag>
  /** Counts the saves, so that one editor cannot undo another's unawares. */
  revision: Generated<number>
  /** Who last changed its words, where a later save may only have published it. */
  edited_by: string | null
  updated_at: Time | null
  updated_by: string | null
}

/** The slugs that a post has been public under. Links to them go on working. */
interface PostSlugsTable {
  slug: string
  post_id: number
}

/** The built-in posts that have been copied into `posts`, whatever became of them since. */
interface SeededPostsTable {
  id: number
}

/** Holds exactly one row, which triggers raise whenever a post changes. */
interface ContentVersionTable {
  id: 1
  version: number
}

/** Notices that the team chat has not taken yet. */
interface ChatNoticesTable {
  id: Generated<number>
  /** Deleting a submission withdraws its notice, which quotes it. */
  submission_id: number | null
  title: string
  text: string
  link: string | null
  failures: Generated<number>
  created_at: Time
  due_at: Time
}

interface DailyEventsTable {
  /** YYYY-MM-DD, in the configured time zone. */
  day: string
  name: string
  count: number
}

export interface SiteTables {
  submissions: SubmissionsTable
  posts: PostsTable
  post_slugs: PostSlugsTable
  seeded_posts: SeededPostsTable
  content_version: ContentVersionTable
  chat_notices: ChatNoticesTable
  daily_events: DailyEventsTable
}
