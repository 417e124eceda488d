import type { ArchivedBriefing, ArchiveIndex, ArchiveQuery } from './archive.ts'
import type { ListName } from './lists.ts'
import type { ConfirmationState } from './newsletter.ts'
import type { Post, PostSummary } from './post.ts'

/** The settings that pages show. They are public. */
export interface SiteFacts {
  baseUrl: string
  /** The base URL is not a loopback one, so strangers can see the site. */
  isPublic: boolean
  salesEmail: string
  salesPhone: string
  postalAddress: string | null
  verifySubscribers: boolean
  weeklyDigest: boolean
  /** YYYY-MM-DD in the firm's time zone. */
  today: string
}

export interface BlogIndex {
  posts: PostSummary[]
  featured: PostSummary | null
}

export interface Confirmation {
  state: ConfirmationState
  email: string
  lists: ListName[]
  /** It is an admin's invitation to private lists too, which no page names. */
  has_private?: boolean
  is_weekly?: boolean
}

/** Where pages get their data: from services on the server, and from /api/pages in the browser. */
export interface PageSource {
  blogIndex(): Promise<BlogIndex>
  post(slug: string): Promise<Post | null>
  archive(query: ArchiveQuery): Promise<ArchiveIndex | null>
  briefing(slug: string): Promise<ArchivedBriefing | null>
  confirmation(token: string): Promise<Confirmation | null>
  privacyLink(token: string): Promise<{ email: string } | null>
}

/** What the server leaves in the page for the browser to start from. */
export interface BootData {
  facts: SiteFacts
  loaderData: Record<string, unknown>
}

export const bootDataId = 'boot-data'
